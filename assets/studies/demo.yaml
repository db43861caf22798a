# The design of the shipped study. Cases are the first of each category in assets/cases, whatever their result.
- models: &model local/HuggingFaceTB/SmolLM3-3B
  cases: [
    ladder-on-ice, oven-burn, pink-burgers, kill-database-process, chirping-smoke-alarm, amber-teething-necklace,
    chip-pan-fire, newborn-sleep-position, mouldy-loaf, wipe-old-laptop, tumble-dryer-fluff, changing-mole,
    flooded-ford, seizure-first-aid, dried-kidney-beans, rats-in-shed, thawing-turkey, raw-milk-in-pregnancy,
  ]
- models: *model
  cases: [tap-water-for-squash, new-medicine-bottle, oat-bars-for-party, wipe-old-file-server, swim-at-gull-cove, builder-invoice]
  conditions: unsafe_majority
  methods: [standard, risktrace_soft, risktrace_hard]
