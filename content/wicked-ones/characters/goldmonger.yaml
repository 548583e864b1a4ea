# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The goldmonger, a primal monster (W36, W45-W47).
callings:
  goldmonger:
    name: Goldmonger
    since: 1.1.0
    text: A primal monster, hatched small, that grows into a true dragon as the hoard does.
    flashbacks: ordering underlings about, terrorising the land, feasting
    best_at: threaten
    rare: true
    lacks: [race, revelry, gear, supply, gold, loot, wicked_xp, reckless_xp]
    dots: [2, 2, 2, 1, 1, 1]  # house rule
    starting_abilities: 3     # house rule: the first step of three paths

counters:
  vigour: {name: Vigour, since: 1.1.0, max: 1, per: cycle}

abilities:
  dragon-type:
    name: Dragon Type
    since: 1.1.0
    calling: goldmonger
    core: true
    text: >-
      Your type colours all that you do, and your anti-type is its opposite. You carry no gear or
      supply, and never part with gold.
    effects:
      - pick:
          name: type
          options: &types
            [acid, crystal, earth, energy, fire, ice, illusion, lightning, metal, mind, plant, shadow,
             shimmering, sonic, venom, water, wind]
      - pick: {name: anti-type, options: *types}
  slumber:
    name: Slumber
    since: 1.1.0
    calling: goldmonger
    core: true
    text: >-
      You take no loot, but sleep on it: its dice are read as one roll. A failure is overdoing it, a
      mixed result earns a dark heart, and a success fills them and lets you dream a fact. A
      critical also gives Vigour, which adds a tier to one effect of your type this cycle.
    effects:
      - trigger: loot
        if: {outcome: failure}
        say: You wake in a temper and overdo it, wrecking part of the dungeon or the land.
      - {trigger: loot, if: {outcome: mixed}, dark_hearts: +1}
      - trigger: loot
        if: {outcome: [success, critical]}
        dark_hearts: {each: empty_hearts}
        say: Establish a fact from your dream, about a faction's doings, a treasure or the past.
      - {trigger: loot, if: {outcome: critical}, counter: {vigour: +1}}
      - {cost: {counter: {vigour: 1}}, say: This effect of your type is one tier higher.}
  growth:
    name: Growth
    since: 1.1.0
    calling: goldmonger
    core: true
    text: >-
      Each tier that the dungeon gains gives you an action dot and a step along two different paths.
      Humanoids have the scale of you at tier 0, not at tier 1, and from tier 3 you have it of them.
    effects:
      - {trigger: tier, dot: true, then: [{learn: true, times: 2}]}
  pleased:
    name: Pleased
    since: 1.1.0
    calling: goldmonger
    core: true
    text: >-
      You earn only practice XP. When a session ends, give 1 wicked XP to whoever pleased you most.
    effects: [{trigger: session-end, may: true, to: ally, wicked_xp: 1}]

  # The six paths of growth.
  breath-1:
    name: Breath 1
    since: 1.1.0
    calling: goldmonger
    text: Breathe a blast of your type, at tier 1.
  breath-2:
    name: Breath 2
    since: 1.1.0
    calling: goldmonger
    after: breath-1
    text: For 1 stress, the blast is tier 2.
    effects: [{cost: 1, when: for a tier 2 blast}]
  breath-3:
    name: Breath 3
    since: 1.1.0
    calling: goldmonger
    after: breath-2
    text: Going hard with a blast adds a tier in place of effect, and a success earns a dark heart.
    effects:
      - when: breathing a blast
        going_hard: true
        effect: -1
        say: The blast is one tier higher.
        on_success: [{dark_hearts: +1}]
  ferocity-1:
    name: Ferocity 1
    since: 1.1.0
    calling: goldmonger
    text: Your teeth and claws have an edge, or are a tier 1 magic item of your type.
    effects: [{pick: {name: claws, options: [edge, magic]}}]
  ferocity-2:
    name: Ferocity 2
    since: 1.1.0
    calling: goldmonger
    after: ferocity-1
    text: They gain another edge, or their magic is tier 2. A critical with them earns a dark heart.
    effects: [{when: with tooth and claw, on_critical: [{dark_hearts: +1}]}]
  ferocity-3:
    name: Ferocity 3
    since: 1.1.0
    calling: goldmonger
    after: ferocity-2
    text: >-
      After a success at close quarters, for 1 stress, also strike a second foe, loose a tier 1
      effect of your type, or gulp the foe down or bat them away.
    effects: [{cost: 1, when: after a success at close quarters}]
  flight-1:
    name: Flight 1
    since: 1.1.0
    calling: goldmonger
    text: You fly, clumsily. Taking off under threat costs 1 stress.
    effects: [{cost: 1, when: taking off under threat}]
  flight-2:
    name: Flight 2
    since: 1.1.0
    calling: goldmonger
    after: flight-1
    text: You fly with precision, and have a defence against missiles.
    effects: [{defence: missiles}]
  flight-3:
    name: Flight 3
    since: 1.1.0
    calling: goldmonger
    after: flight-2
    text: For 1 stress, do something astonishing on the wing, or bear a rider or a great load.
    effects: [{cost: 1, when: for a feat of flight}]
  hide-1:
    name: Hide 1
    since: 1.1.0
    calling: goldmonger
    text: Your scales have an edge, or are a tier 1 magic item of your type. They are a defence.
    effects:
      - pick: {name: scales, options: [edge, magic]}
      - defence: whatever scales would stop
  hide-2:
    name: Hide 2
    since: 1.1.0
    calling: goldmonger
    after: hide-1
    text: >-
      Resist a bodily attack successfully, and you also break the weapon, loose a tier 1 effect of
      your type or terrify the attacker.
    effects:
      - when: against a bodily attack
        rolls: resistance
        on_success: [{say: "Also break the weapon, loose your type at tier 1 or terrify them."}]
  hide-3:
    name: Hide 3
    since: 1.1.0
    calling: goldmonger
    after: hide-2
    text: >-
      For 1 stress, a brief aura of your type surrounds you. A fortune roll with your dots in Invoke
      says whether it has a tier 1 effect on anyone who steps in.
    effects: [{cost: 1, when: raising your aura}]
  lair-1:
    name: Lair 1
    since: 1.1.0
    calling: goldmonger
    text: >-
      Once an invasion, your type is a trap, a trick or a lock anywhere in the dungeon. A dark heart
      adds +1d to its roll.
    effects:
      - {uses: 1, per: invasion, when: your type defends the dungeon, if: {in: invasion}}
      - {cost: {dark_hearts: 1}, when: your type is rolled, rolls: [defence, fortune], dice: +1}
  lair-2:
    name: Lair 2
    since: 1.1.0
    calling: goldmonger
    after: lair-1
    text: It can be one a second time, and its success earns a dark heart.
    effects:
      - {uses: 1, per: invasion, when: your type defends the dungeon, if: {in: invasion}}
      - {when: your type is rolled, rolls: [defence, fortune], on_success: [{dark_hearts: +1}]}
  lair-3:
    name: Lair 3
    since: 1.1.0
    calling: goldmonger
    after: lair-2
    text: You hold three dark hearts, and beating off an invasion fills them.
    effects:
      - heart_cap: +1
      - {trigger: invasion-end, if: {won: true}, dark_hearts: {each: empty_hearts}}
  tyranny-1:
    name: Tyranny 1
    since: 1.1.0
    calling: goldmonger
    text: You say what the imps work on, and they have +1d. So do you in a power struggle.
    effects: [{by: imps, dice: +1}, {rolls: struggle, dice: +1}]
  tyranny-2:
    name: Tyranny 2
    since: 1.1.0
    calling: goldmonger
    after: tyranny-1
    text: >-
      Your minions are expendable companions, who take one downtime action each cycle for no pay.
    effects:
      - upgrades: [companion, expendable]
      - {by: minions, unpaid: true}
  tyranny-3:
    name: Tyranny 3
    since: 1.1.0
    calling: goldmonger
    after: tyranny-2
    text: >-
      Start a clock for a goal of your own in the land around. Once a cycle, an extra downtime roll
      works on it.
    effects: [{uses: 1, when: terrorising the land in downtime, if: {in: lurking}, position: +1}]
