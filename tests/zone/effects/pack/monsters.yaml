monsters:
  mender:
    name: Mender
    green: {health: 6, attack: 1d6, trophy: 200, effects: [{trigger: hurt, heal: 1}]}
    yellow: {health: 10, attack: 1d6, trophy: 400, effects: [{trigger: hurt, heal: 1}]}
    red: {health: 16, attack: 2d6, trophy: 800, effects: [{trigger: hurt, heal: 2}]}
  hornet-queen:
    name: Hornet queen
    tags: [insect]
    green: {health: 10, attack: 1d6, trophy: 200}
    yellow: {health: 14, attack: 1d6, defence: 2, trophy: 400}
    red: {health: 20, attack: 1d6+2, trophy: 800}
  twin-head:
    name: Twin head
    effects: [{strikes: +1}]
    green: {health: 10, attack: 1d6, trophy: 200}
    yellow: {health: 14, attack: 1d6, defence: 2, trophy: 400}
    red: {health: 20, attack: 1d6+2, trophy: 800}
  sore-bear:
    name: Sore bear
    effects: [{if: {health_percent: {below: 50}}, attack: +2}]
    green: {health: 10, attack: 1d6, trophy: 200}
    yellow: {health: 14, attack: 1d6, defence: 2, trophy: 400}
    red: {health: 20, attack: 1d6+2, trophy: 800}
  jackdaw:
    name: Jackdaw
    effects: [{trigger: hit, to: foe, take: {money: 50}}]
    green: {health: 10, attack: 1d6, trophy: 200}
    yellow: {health: 14, attack: 1d6, defence: 2, trophy: 400}
    red: {health: 20, attack: 1d6+2, trophy: 800}
  bindweed:
    name: Bindweed
    effects: [{to: foe, forbid: flee}]
    green: {health: 10, attack: 1d6, trophy: 200}
    yellow: {health: 14, attack: 1d6, defence: 2, trophy: 400}
    red: {health: 20, attack: 1d6+2, trophy: 800}
  puffball:
    name: Puffball
    effects: [{trigger: death, to: foe, damage: 1d6}]
    green: {health: 10, attack: 1d6, trophy: 200}
    yellow: {health: 14, attack: 1d6, defence: 2, trophy: 400}
    red: {health: 20, attack: 1d6+2, trophy: 800}
