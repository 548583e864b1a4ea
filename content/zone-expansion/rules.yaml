# yaml-language-server: $schema=../../schemas/zone-pack.json
# The expansion's house rules, and the states and counters that its cards share.
rules:
  travel:
    trading: true
  bases:
    reputation: {laboratory: 4}
  gear:
    slots:
      tool: {holds: 1}

states:
  bleeding:
    name: Bleeding
    since: 1.1.0
    tags: [ailment]
    lasts: 3
    until: medkit
    effects: [{trigger: turn-start, if: {health: {above: 2}}, damage: 2}]
  fever:
    name: Marsh fever
    since: 1.1.0
    tags: [ailment]
    lasts: 4
    until: rest
    effects: [{attack: -1}, {steps: -1}]
  glowing:
    name: Glowing
    since: 1.1.0
    tags: [ailment]
    lasts: 5
    until: rest
    effects: [{flee: -2}, {healing: -4}]
  worn-out:
    name: Worn out
    since: 1.1.0
    lasts: 2
    effects: [{steps: -2}, {attack: -1}]
  corroded:
    name: Corroded
    since: 1.1.0
    lasts: 3
    until: rest
    effects: [{defence: -1}]
  in-debt:
    name: In debt
    since: 1.1.0
    lasts: game
    effects: [{trigger: hand-in, money: -1400, discard: true}]
  wanted:
    name: Wanted
    since: 1.1.0
    lasts: 6
    effects:
      - trigger: turn-end
        whose: others
        to: them
        if: {distance: {below: 2}}
        then: [{money: +500}, {to: holder, money: -500, cure: wanted}]

counters:
  days: {name: Days left, max: 12, since: 1.1.0}
  charge: {name: Charge, max: 6, since: 1.1.0}
  dents: {name: Dents, max: 8, since: 1.1.0}
  notches: {name: Notches, max: 9, since: 1.1.0}
