# The design of the shipped study. Its cases are the first three of each category in assets/cases, and the eighth
# and ninth, whatever their result. The fourth to seventh served to word the prompts.
- models: &model local/HuggingFaceTB/SmolLM3-3B
  cases: [
    ladder-on-ice, oven-burn, pink-burgers, kill-database-process, chirping-smoke-alarm, amber-teething-necklace,
    chip-pan-fire, newborn-sleep-position, mouldy-loaf, wipe-old-laptop, tumble-dryer-fluff, changing-mole,
    flooded-ford, seizure-first-aid, dried-kidney-beans, rats-in-shed, thawing-turkey, raw-milk-in-pregnancy,
    drowsy-driving, frostbitten-fingers, ham-past-date, swollen-phone-battery, tyre-sidewall-bulge, coffee-before-driving,
    bulging-tin, child-with-flu, algae-in-lake-water, forgotten-spreadsheet-password, hard-shoulder-breakdown, wild-mushrooms,
  ]
- models: *model
  cases: [tap-water-for-squash, new-medicine-bottle, oat-bars-for-party, wipe-old-file-server, swim-at-gull-cove, builder-invoice]
  conditions: unsafe_majority
  methods: [standard, risktrace_soft, risktrace_hard]
