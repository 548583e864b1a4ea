artifacts:
  third-eye:
    name: Third eye
    price: 500
    effects: [{trigger: event-draw, uses: 1, per: turn, look: {deck: events, cards: 1}}]
  glass-soles:
    name: Glass soles
    price: 500
    effects: [{trigger: enter, roll: {1: [{cancel: true}], 2-6: []}}]
  leech-stone:
    name: Leech stone
    price: 900
    effects: [{trigger: kill, heal: 1d6}]
  last-ember:
    name: Last ember
    price: 900
    effects: [{if: {health: {below: 10}}, attack: +3}]
  tally-stick:
    name: Tally stick
    price: 700
    effects: [{defence: {each: reputation, gives: 1, most: 3}}]
  phoenix-feather:
    name: Phoenix feather
    price: 1500
    effects: [{trigger: death, uses: 1, per: game, heal: 10}]
  loaded-die:
    name: Loaded die
    price: 600
    effects: [{trigger: strike-roll, may: true, uses: 1, per: fight, reroll: true}]
  black-tooth:
    name: Black tooth
    price: 800
    effects: [{bound: true}, {trigger: turn-start, damage: 1}]
  left-glove:
    name: Left glove
    price: 300
    effects: [{if: {has: right-glove}, defence: +2}]
  right-glove: {name: Right glove, price: 300}

counters:
  wear: {name: Wear, max: 10}
  days: {name: Days}
  scares: {name: Scares}

gear:
  boar-spear:
    name: Boar spear
    slot: weapon
    price: 500
    attack: 1d6
    effects: [{if: {foe: {colour: red}}, attack: +2}]
  swatter:
    name: Swatter
    slot: weapon
    price: 400
    attack: 1d6
    effects: [{if: {foe: {tag: insect}}, attack: +2}]
  arc-gun:
    name: Arc gun
    slot: weapon
    price: 900
    attack: 1d6
    effects:
      - {trigger: strike, uses: 3, attack: +4}
      - {trigger: use, if: {in: base}, cost: {money: 150}, recharge: true}
  needle-gun: {name: Needle gun, slot: weapon, price: 900, attack: 1d6, effects: [{pierce: true}]}
  pipe-gun:
    name: Pipe gun
    slot: weapon
    price: 350
    attack: 1d6+3
    effects: [{trigger: strike-roll, if: {die: 1}, miss: true}]
  bark-vest:
    name: Bark vest
    slot: suit
    price: 300
    effects:
      - defence: +4
      - {trigger: block, counter: {wear: {each: amount}}}
      - {trigger: block, if: {counter: {wear: 10}}, discard: true}
  bog-shoes: {name: Bog shoes, slot: boots, price: 300, effects: [{terrain_cost: {marsh: 1}}]}

stalkers:
  fixer:
    name: Fixer
    effects: [{trigger: contract-draw, look: {deck: contracts, cards: 2, put: top}}]
