# The cards that these tests play. No code knows any of them.
counters:
  fury: {name: Fury, max: 5}
  nerve: {name: Nerve, per: session}

states:
  mired:
    name: Mired
    lasts: invasion
    effects: [{dice: -1}]
  gloating: {name: Gloating, lasts: cycle}

tables:
  omens: {name: Omens, rows: [The well runs red.]}

callings:
  berserker:
    name: Berserker
    effects:
      - {trigger: stress, counter: {fury: {each: amount}}}
      - {trigger: failure, counter: {fury: +1}}

abilities:
  red-mist:
    name: Red mist
    calling: berserker
    core: true
    effects:
      - {cost: {counter: {fury: 2}}, dice: +2}
      - {trigger: bloodied, cost: {counter: {fury: 5}}, mend: bloodied}
  schadenfreude:
    name: Schadenfreude
    calling: brute
    effects: [{trigger: feral, whose: ally, stress: -1}]
  punch-drunk:
    name: Punch drunk
    calling: brute
    effects: [{if: {shocks: {at_least: 2}}, dice: +1}]
  lean-times:
    name: Lean times
    calling: brute
    effects: [{if: {hoard: {below: 3}}, dice: +1}]
  cornered:
    name: Cornered
    calling: brute
    effects: [{if: {any: [{shocks: {at_least: 2}}, {hoard: {below: 3}}]}, dice: +1}]
  sheer-spite:
    name: Sheer spite
    calling: brute
    effects:
      - trigger: dice
        if: {outcome: mixed}
        may: true
        uses: 1
        per: session
        cost: {dark_hearts: 1}
        outcome: success
  meddler:
    name: Meddler
    calling: brute
    effects: [{trigger: dice, whose: ally, may: true, cost: 1, add_dice: 1}]
  momentum:
    name: Momentum
    calling: brute
    effects: [{trigger: critical, dice: +1, lasts: scene, until: roll}]
  cutpurse:
    name: Cutpurse
    calling: brute
    effects: [{trigger: kill, gold: +1}]
  claws:
    name: Claws
    calling: brute
    effects:
      - trigger: gain
        pick: {name: edges, count: 2, options: [barbed, hidden, hooked, long, swift, venomous]}
      - {if: {picked: {edges: hidden}, action: skulk}, dice: +1}
      - {if: {picked: {edges: barbed}, action: smash}, dice: +1}
  fork:
    name: Fork
    calling: brute
    effects: [{trigger: scene-start, choose: {coin: [{gold: +1}], calm: [{stress: -1}]}}]
  war-cries:
    name: War cries
    calling: brute
    effects:
      - may: true
        choose:
          roll: [{dice: +1, lasts: roll}]
          twice: [{dice: +1, lasts: 2}]
          scene: [{dice: +1, lasts: scene}]
          raid: [{dice: +1, lasts: raid}]
          invasion: [{dice: +1, lasts: invasion}]
          session: [{dice: +1, lasts: session}]
          cycle: [{dice: +1, lasts: cycle}]
          gloat: [{state: gloating}]
          steel: [{counter: {nerve: +1}}]
  overreach:
    name: Overreach
    calling: brute
    effects:
      - {uses: 1, per: roll, dice: +1, on_critical: [{dice: +3, lasts: scene, until: roll}]}
      - {trigger: dice, if: {outcome: critical}, dice: -1, lasts: roll}
  anyones:
    name: Anyone's
    calling: brute
    effects: [{by: [], dice: +1}, {uses: 1, rolls_tier: true}, {on_recovery: [{gold: +1}]}]
  dozer:
    name: Dozer
    calling: brute
    effects: [{action: skulk, dice: +1, on_recovery: [{say: Zzz.}]}]
  hex:
    name: Hex
    calling: brute
    effects: [{may: true, to: adventurer, dice: -1, lasts: scene}]
  evil-eye:
    name: Evil eye
    calling: brute
    effects:
      - {may: true, to: ally, dice: -1, lasts: cycle, counter: {nerve: +1}, state: gloating}

rooms:
  sinkhole:
    name: Sinkhole
    tier: 1
    effects: [{trigger: calamity, tick: {clock: The floor gives way, size: 4}}]
  augury:
    name: Augury
    tier: 1
    effects: [{trigger: calamity, table: omens}]
  black-altar:
    name: Black altar
    tier: 1
    on_built: [{to: all, dice: +1, lasts: cycle}, {to: anyone, state: gloating}]
    effects: [{dice: +1}, {trigger: session-start, to: all, counter: {nerve: +1}}]

minion_upgrades:
  thrifty: {name: Thrifty, effects: [{on_recovery: [{gold: +1}]}]}

traits:
  wary: {name: Wary, effects: [{to: foe, dice: -1}]}
  high-walls: {name: High walls, effects: [{to: foe, dice: -1}]}
  barbs:
    name: Barbs
    effects: [{trigger: hurt, to: foe, choose: {bleed: [{stress: +1}], reel: [{dice: -1, lasts: scene}]}}]
  spies:
    name: Spies
    effects:
      - {trigger: session-start, to: all, dice: -1, lasts: session}
      - {trigger: session-start, loot: +1, tick: Closing in}

traps:
  mud-pit: {name: Mud pit, effects: [{trigger: success, to: party, state: mired}]}
