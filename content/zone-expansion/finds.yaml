# yaml-language-server: $schema=../../schemas/zone-pack.json
# Gear and artifacts that ask for something in return. One tool can be in use at a time.
gear:
  pipe-gun:
    name: Pipe gun
    since: 1.1.0
    text: A great deal of gun for the money, most of the time.
    slot: weapon
    price: 700
    attack: 1d6+3
    effects: [{trigger: strike-roll, if: {die: 1}, miss: true, damage: 2}]
  boiler-plate:
    name: Boiler plate
    since: 1.1.0
    text: Stops anything, including you.
    slot: suit
    price: 550
    effects: [{defence: +2}, {steps: -1}, {flee: -1}]
  ceramic-vest:
    name: Ceramic vest
    since: 1.1.0
    text: Made of bathroom tiles, and about as easy to mend.
    slot: suit
    price: 900
    effects:
      - {if: {counter: {dents: {below: 8}}}, defence: +3}
      - {trigger: block, counter: {dents: +1}}
      - {trigger: fight-end, if: {counter: {dents: 8}}, set: {dents: 0}, discard: true}
  bag-of-bolts:
    name: Bag of bolts
    since: 1.1.0
    text: Throw one ahead, and walk where it was happy.
    slot: tool
    price: 350
    effects: [{protection: +2}]
  skinning-knife:
    name: Skinning knife
    since: 1.1.0
    text: Pays for itself, if you go looking for trouble.
    slot: tool
    price: 400
    effects: [{trophies: +25}]
  bog-shoes:
    name: Bog shoes
    since: 1.1.0
    text: Two tennis rackets and some string.
    slot: tool
    price: 550
    effects: [{terrain_cost: {marsh: 2, field: 1}}]
  field-radio:
    name: Field radio
    since: 1.1.0
    text: Hear what the clients want before they pin it up.
    slot: tool
    price: 600
    sold_at: [military-base, laboratory]
    effects: [{trigger: contract-draw, look: {deck: contracts, cards: 2, put: top}}]
  resonator:
    name: Resonator
    since: 1.1.0
    text: It hums near an Element, and so do your teeth.
    slot: tool
    price: 1200
    sold_at: [laboratory]
    effects:
      - {trigger: use, if: {in: track}, uses: 1, per: turn, cost: {health: 3}, look: {deck: artifacts, cards: 3, put: top}}
  dead-mans-switch:
    name: Dead man's switch
    since: 1.1.0
    text: Restarts the heart. The Laboratory would like to hear how it went.
    slot: tool
    price: 900
    sold_at: [laboratory]
    effects: [{trigger: death, heal: 15, discard: true}]

artifacts:
  tick:
    name: The tick
    since: 1.1.0
    text: It feeds on you and shares with the gun.
    price: 900
    effects: [{trigger: use, if: {in: fight}, uses: 1, per: fight, cost: {health: 4}, attack: +3, lasts: fight}]
  storm-jar:
    name: Storm jar
    since: 1.1.0
    text: Every blow that you take goes into it. Mind the lid.
    price: 1000
    effects:
      - {trigger: hurt, counter: {charge: +1}}
      - {trigger: use, cost: {counter: {charge: 4}}, to: foe, damage: 2d6}
  millstone:
    name: Little millstone
    since: 1.1.0
    text: Worth a fortune, and heavier than it was this morning.
    price: 2000
    effects: [{steps: -2}]
  cuckoo:
    name: Cuckoo
    since: 1.1.0
    text: It cannot be sold or thrown away, but it would leave you for a bite of someone else.
    price: 0
    effects:
      - {bound: true, defence: -1}
      - {trigger: use, to: rival, if: {distance: {below: 2}}, then: [{state: corroded}, {to: holder, discard: true}]}
      - {trigger: arrive, if: {in: laboratory}, money: +1500, discard: true}
  tally-bone:
    name: Tally bone
    since: 1.1.0
    text: It keeps count of your kills, and forgets them when you lie down.
    price: 800
    effects:
      - {trigger: kill, counter: {notches: +1}}
      - {attack: {each: notches, every: 3}}
      - {trigger: rest, set: {notches: 0}}
  green-eye:
    name: Green eye
    since: 1.1.0
    text: It weeps coins at the good luck of others.
    price: 900
    effects: [{trigger: find, whose: others, money: +60}]
