# yaml-language-server: $schema=../../schemas/zone-pack.json
# Events that ask a question, of one stalker or of the whole table.
events:
  anomaly-field:
    name: Anomaly field
    since: 1.1.0
    text: The best ones grow in the middle.
    copies: 2
    effects:
      - choose:
          middle: [{damage: 4d6}, {artifact: 1}]
          edge: [{damage: 1d6}, {money: +250}]
          leave: []
  one-eyed-pedlar:
    name: One-eyed pedlar
    since: 1.1.0
    text: It is in the sack. No, you may not look first.
    epicentre: false
    copies: 2
    effects:
      - choose:
          buy: [{cost: {money: 1100}, artifact: 1}]
          barter: [{cost: {trophies: 3}, artifact: 1}]
          leave: []
  toll-bridge:
    name: Toll bridge
    since: 1.1.0
    text: Three men, one plank and a price list.
    type: movement
    epicentre: false
    effects:
      - choose:
          pay: [{cost: {money: 250}, move: +2}]
          wade: [{state: fever}]
          detour: [{move: -3}]
  man-down:
    name: Man down
    since: 1.1.0
    text: He has a hole in his leg and a fat wallet, and he knows your name.
    epicentre: false
    effects:
      - choose:
          tend: [{cost: {gear: medkit}, reputation: +1}]
          carry: [{lose_turns: 2}, {reputation: +1}]
          rob: [{cost: {reputation: 1}, money: +900}]
          leave: []
  moneylender:
    name: The moneylender
    since: 1.1.0
    text: No hurry. He will be there when you are paid.
    epicentre: false
    effects: [{if: {not: {has: in-debt}}, may: true, money: +1000, state: in-debt}]
  sleeper:
    name: The sleeper
    since: 1.1.0
    text: What it uses for a pillow is shining.
    effects:
      - choose:
          steal:
            - roll:
                1-3: [{ambush: red}]
                4-6: [{artifact: 1}]
          tiptoe: [{move: -1}]
  wishing-pit:
    name: Wishing pit
    since: 1.1.0
    text: Drop one in and another comes up. It is seldom the same one.
    effects: [{may: true, cost: {artifacts: 1}, artifact: 1}]
  runaway-wagon:
    name: Runaway wagon
    since: 1.1.0
    text: Getting on is easy.
    epicentre: false
    effects: [{may: true, move: +6, damage: 2d6}]
  hot-vault:
    name: The hot vault
    since: 1.1.0
    text: The payroll is all there, and the counter is screaming.
    epicentre: false
    effects: [{may: true, money: +700, damage: 1d6, state: glowing}]
  hungry-stone:
    name: The hungry stone
    since: 1.1.0
    text: It gives with one hand, and keeps a little of your strength.
    effects: [{may: true, artifact: 1, then: [{attack: -1, lasts: game}]}]
  double-or-quits:
    name: Double or quits
    since: 1.1.0
    text: The sergeant has one die, and lets you examine it.
    epicentre: false
    effects:
      - may: true
        cost: {money: 500}
        roll:
          1-3: []
          4-6: [{money: +1200}]

  # For the whole table
  red-sky:
    name: Red sky
    since: 1.1.0
    text: Everyone out of doors has a minute to decide.
    type: movement
    effects:
      - to: all
        if: {not: {in: [base, site]}}
        choose:
          hide: [{lose_turns: 1}]
          run: [{damage: 2d6}]
  hat-goes-round:
    name: The hat goes round
    since: 1.1.0
    text: It could be any of us, they say, looking at one of us.
    epicentre: false
    effects: [{to: last, then: [{to: others, take: {money: 150}}]}]
  price-on-a-head:
    name: A price on a head
    since: 1.1.0
    text: The poster is a good likeness. Whoever gets close enough collects.
    epicentre: false
    effects: [{to: leader, state: wanted}]
  quartermaster:
    name: The quartermaster's lorry
    since: 1.1.0
    text: Everything must go before the audit.
    epicentre: false
    effects:
      - to: all
        choose:
          medkit: [{cost: {money: 200}, gear: army-medkit}]
          thermite: [{cost: {money: 170}, gear: thermite}]
          pass: []
  two-man-door:
    name: The two-man door
    since: 1.1.0
    text: Someone has to hold the lever, and will want the same as you.
    epicentre: false
    effects: [{may: true, then: [{artifact: 1}, {to: rival, artifact: 1}]}]
  stampede:
    name: Stampede
    since: 1.1.0
    text: One shot would turn them, and you know who is camped that way.
    type: fight
    epicentre: false
    effects:
      - choose:
          stand: [{fight: yellow}]
          turn: [{cost: {money: 100}, to: rival, ambush: yellow}]
