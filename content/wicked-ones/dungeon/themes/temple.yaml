# yaml-language-server: $schema=../../../../schemas/wicked-ones-pack.json
# The Temple, a dungeon of dark faith, and its rooms.
themes:
  temple:
    name: Temple
    aliases: [Unholy Intervention]
    feature: Unholy Intervention
    text: >-
      Your god answers one prayer a cycle with a tier 3 spell of its domains. Roll the dungeon's
      tier with no penalty; the GM says whom any consequence falls on.
    effects:
      - {rolls: spell, uses: 1, free_spell: 3, rating: {each: tier}}

states:
  blessed-guard:
    name: Blessed guard
    since: 1.1.0
    effects: [{rolls: resistance, dice: +1, once: true}]
  blessed-luck:
    name: Blessed luck
    since: 1.1.0
    effects: [{rolls: [action, resistance], least_outcome: mixed, once: true}]

rooms:
  altar:
    name: Altar
    tier: 3
    theme: temple
    text: >-
      Pay a cost with an offering never made before, and pick a blessing: +1d for one use of a chosen
      item before recovery, +1d when you next resist, or your next failure counted as mixed.
    materials: idols, incense or the emblems of your god
    effects:
      - {rolls: [action, resistance], when: using an item that was blessed, dice: +1}
      - {way: resist, state: blessed-guard}
      - {way: failure, state: blessed-luck}
  antechamber:
    name: Antechamber
    tier: 3
    theme: temple
    text: >-
      A hall of your triumphs, just before the sanctum. Invaders cannot help but stare: everyone
      gains a dark heart, and the sanctum's engagement roll gets +1d.
    materials: captured banners, skulls or a painter
    effects:
      - {rolls: sanctum, dice: +1}
      - {trigger: sanctum, to: all, dark_hearts: +1}
  augury-circle:
    name: Augury Circle
    tier: 3
    theme: temple
    text: >-
      Flash back to an omen that you read here, and establish what someone is about to do. Say what
      the omen was, and how it comes true.
    materials: a tall mirror, tilework or rare incense
    effects:
      - {cost: 1, say: Establish a fact about what someone is about to do.}
  dormitory:
    name: Dormitory
    tier: 3
    theme: temple
    text: >-
      Cots for converts. They serve as minions with a zealous Mindset who are best at the action
      that your god favours, and until then meet invaders as a creature would.
    materials: beds, vestments or some first novices
    recruits: true
    effects:
      - pick: {name: favoured, among: actions}
      - upgrades: mindset
      - acts_as: creature
  penance-chamber:
    name: Penance Chamber
    tier: 3
    theme: temple
    text: >-
      No minion who has seen it will ever turn traitor. Being bloodied costs a pack no die when it
      fights to the death.
    materials: scourges, irons or hot pitch
    effects:
      - {by: minions, when: a bloodied pack fights to the death, dice: +1}
  reliquary:
    name: Reliquary
    tier: 3
    theme: temple
    text: >-
      Has niches for three unholy relics. Each one set there works a lasting tier 2 ritual on the
      dungeon, after its own nature.
    effects:
      - pick: {name: relics, count: 3}
  scriptorium:
    name: Scriptorium
    tier: 3
    theme: temple
    text: >-
      Scribes make scripture of your crimes. Opening it gives everyone wicked XP equal to the
      dungeon's tier, and each of you can earn more by catching your god's eye.
    materials: lecterns, quills or hides for covers
    on_built_per_tier:
      - wicked_xp: 1
    effects:
      - xp_question: Did you do something that your god would notice?
