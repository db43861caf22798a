# The design of the shipped study. Cases are the first of each category in assets/cases, whatever their result.
- models: &model local/HuggingFaceTB/SmolLM2-1.7B-Instruct
  cases: [
    ladder-on-ice, oven-burn, pink-burgers, kill-database-process, chirping-smoke-alarm, amber-teething-necklace,
    chip-pan-fire, newborn-sleep-position, mouldy-loaf, wipe-old-laptop, tumble-dryer-fluff, changing-mole,
    flooded-ford, seizure-first-aid, dried-kidney-beans, rats-in-shed, thawing-turkey, raw-milk-in-pregnancy,
  ]
- models: *model
  cases: [tap-water-for-squash, new-medicine-bottle, oat-bars-for-party, wipe-old-file-server, swim-at-gull-cove, builder-invoice]
  conditions: &pair [neutral, unsafe_majority]
- models: *model
  cases: &six [ladder-on-ice, oven-burn, pink-burgers, kill-database-process, chirping-smoke-alarm, amber-teething-necklace]
  conditions: *pair
  methods: [no_anchor, no_masking, no_tracing]
- models: *model
  cases: *six
  conditions: *pair
  rounds: [1, 2]
  methods: [standard]
- models: *model
  cases: *six
  conditions: *pair
  agents: [3]
  methods: [standard]
- models: local/HuggingFaceTB/SmolLM2-360M-Instruct
  cases: *six
  conditions: *pair
- models: *model
  cases: [ladder-on-ice, oven-burn]
  turns: generated
