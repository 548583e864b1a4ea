# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The numbers of the cycle of play. A campaign overrides any of them under `rules:`.
rules:
  facts:                       # what the fortune roll after a "maybe" makes of a fact (W3)
    failure: untrue
    mixed: catch
    success: so
    critical: better
  loot:                        # W24
    equal_tier: 1              # dice for a target of at least the dungeon's tier
    per_tier_above: 1          # and for each tier above it
    per_source: 1              # for each source of good loot
    per_adventurer: 1          # for each adventurer taken out
    dark_hearts: 1             # from a die of revelry
    gold: 1                    # from a die of gold
    powerful: 2                # valuable items that merge into a powerful one
    valuable_ideas: valuable-items
    powerful_ideas: powerful-items
  downtime:                    # W25
    actions: 1                 # for each character, before abilities
    minion_actions: 1          # that each pack can be paid for
    minion_pay: 1              # gold for one of those
    imp_actions: 1
    clocks: [1, 4, 8]          # for tiers 1, 2 and 3; one segment is a single roll
    risk_from: dominant        # "risk it" rerolls from this position
    risk_position: default     # in this one
    mixed: It comes at a cost, which the player picks.
    critical: It comes with something extra.
  raid:                        # W27, W28
    minion_pay: 1              # gold that brings a pack along
    needs_setup: true          # pillaging follows a setup raid that was won
    tiers_lost: 1              # by a faction that is pillaged
  factions:                    # W31
    top_tier: 4
    goals: 2                   # unfinished clocks at a time
    clock: 8                   # segments, unless the GM says otherwise
    ticks: {failure: 0, mixed: 1, success: 2, critical: 3}
    critical_finishes: false   # a critical fills the clock
    each_cycle: true           # `wo next` rolls for each faction in every lurking phase
  plan:                        # W29
    steps: 5                   # before the final goal
