# yaml-language-server: $schema=../../../../schemas/wicked-ones-pack.json
# The Stronghold, a dungeon of war, and its rooms.
themes:
  stronghold:
    name: Stronghold
    aliases: [Warband]
    feature: Warband
    text: >-
      A large pack of Expendable Companions serves you all. It joins your raid, or goes on its own:
      each player gives 1d to a target, a plan and a goal (materials, loot, sway over a faction, a
      kidnapping or a setup), and each target gets a fortune roll of its dice.
    effects:
      - {upgrades: [companion, expendable], raids_alone: {each: all}}

states:
  in-mourning:
    name: In mourning
    since: 1.1.0
    lasts: downtime
    effects: [{rolls: downtime, unpaid: true, once: true}]

rooms:
  barracks:
    name: Barracks
    tier: 3
    theme: stronghold
    text: >-
      Volunteers drill here. They enlist as minions with a loyal Mindset who are best at Smash, and
      until then meet invaders as a creature would.
    materials: racks of arms, armour or a winter's rations
    recruits: true
    primary: smash
    effects:
      - upgrades: mindset
      - acts_as: creature
  bestiary:
    name: Bestiary
    tier: 3
    theme: stronghold
    text: >-
      Stables for your mounts, which are two of aquatic, armoured, fast, flying, magical and
      terrifying. They meet invaders as a creature would.
    materials: the beasts themselves, fodder or saddles
    effects:
      - pick:
          name: mounts
          count: 2
          options: [aquatic, armoured, fast, flying, magical, terrifying]
      - acts_as: creature
  fighting-pit:
    name: Fighting Pit
    tier: 3
    theme: stronghold
    text: >-
      Throw two fighters in and place your bets. Each makes a fortune roll; the worse one dies, and
      a tie spares both. Whoever backed the winner gains a dark heart.
    materials: a pit boss, savage beasts or outlandish weapons
    effects:
      - {when: your fighter has won, dark_hearts: +1}
  funeral-pyre:
    name: Funeral Pyre
    tier: 3
    theme: stronghold
    text: >-
      The fallen go up in glory. Packs who see minions die in battle gain morale, and work the next
      downtime unpaid.
    materials: sacred timber, incense or the colours of beaten foes
    effects:
      - when: minions have seen others die in battle
        morale: true
        then: [{to: dungeon, then: [{to: minions, state: in-mourning}]}]
  smithy:
    name: Smithy
    tier: 3
    theme: stronghold
    text: Ordinary weapons never run short, and minions get +1d to craft items and edges.
    materials: charcoal, tongs and hammers, or an anvil
    effects:
      - {rolls: downtime, downtime: craft, by: minions, dice: +1}
      - steady_supply: [ordinary weapon]
  war-drums:
    name: War Drums
    tier: 3
    theme: stronghold
    text: >-
      The whole dungeon works to the beat. Every downtime each player adds a tick to a different
      project, and the imps roll +1d.
    materials: hides, great hollow trunks or war horns
    effects:
      - {rolls: downtime, by: imps, dice: +1}
      - project_ticks: {each: all}
  war-room:
    name: War Room
    tier: 3
    theme: stronghold
    text: >-
      Raids by ambush, assault or strike get +1d on engagement, and a success there gives everyone
      a dark heart.
    materials: spies' reports, campaign maps or treatises on war
    effects:
      - rolls: engagement
        plan: [ambush, assault, strike]
        dice: +1
        on_success: [{dark_hearts: +1}]
