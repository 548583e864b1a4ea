states:
  bleeding:
    name: Bleeding
    lasts: 3
    until: medkit
    effects: [{trigger: turn-start, damage: 1}]

events:
  lost-purse: {name: Lost purse, effects: [{money: 1d6*100}]}
  cutpurse: {name: Cutpurse, effects: [{money: {each: money, every: 10, gives: -1}}]}
  good-word: {name: A good word, effects: [{reputation: +1}]}
  slander: {name: Slander, effects: [{reputation: -2}]}
  droning: {name: Droning, effects: [{fight: {monster: hornet-queen, colour: yellow}}]}
  squall:
    name: Squall
    type: item
    effects: [{to: all, if: {not: {in: base}}, damage: 1d6}]
  tithe: {name: Tithe, effects: [{to: leader, then: [{to: others, give: {money: 100}}]}]}
  ferryman: {name: Ferryman, effects: [{may: true, cost: {money: 300}, else: [{fight: green}]}]}
  pedlar:
    name: Pedlar
    type: item
    effects:
      - choose:
          buy: [{cost: {money: 300}, artifact: 1}]
          leave: []
  adrenaline:
    name: Adrenaline
    type: item
    keep: true
    effects: [{trigger: use, steps: +3, lasts: turn}]
  tripwire: {name: Tripwire, keep: true, effects: [{trigger: use, to: rival, lose_turns: 1}]}
  razor-wire: {name: Razor wire, effects: [{state: bleeding}]}
  murk: {name: Murk, effects: [{to: all, steps: -2, lasts: 1}]}
  light-fingers:
    name: Light fingers
    keep: true
    effects: [{trigger: use, to: rival, if: {distance: 0}, take: {trophies: 1}}]
  lookout: {name: Lookout, effects: [{look: {deck: events, cards: 3}}]}

contracts:
  rush-job:
    name: Rush job
    places: [tower]
    fees: {village: 1200}
    effects:
      - {trigger: round-start, counter: {days: +1}}
      - {trigger: round-start, if: {counter: {days: 6}}, discard: true}
  pelts: {name: Pelts, cost: {trophies: {yellow: 2}}, fees: {village: 1500}}
  escort:
    name: Escort
    places: [tower]
    fees: {village: 800}
    effects:
      - steps: -1
      - {trigger: flee, counter: {scares: +1}}
      - {trigger: hand-in, if: {counter: {scares: 0}}, money: +400}
