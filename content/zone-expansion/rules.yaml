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
    tags: [ailment]
    lasts: 3
    until: medkit
    effects: [{trigger: turn-start, if: {health: {above: 2}}, damage: 2}]
  fever:
    name: Marsh fever
    tags: [ailment]
    lasts: 4
    until: rest
    effects: [{attack: -1}, {steps: -1}]
  glowing:
    name: Glowing
    tags: [ailment]
    lasts: 5
    until: rest
    effects: [{flee: -2}, {healing: -4}]
  worn-out:
    name: Worn out
    lasts: 2
    effects: [{steps: -2}, {attack: -1}]
  corroded:
    name: Corroded
    lasts: 3
    until: rest
    effects: [{defence: -1}]
  in-debt:
    name: In debt
    lasts: game
    effects: [{trigger: hand-in, money: -1400, discard: true}]
  wanted:
    name: Wanted
    lasts: 6
    effects:
      - trigger: turn-end
        whose: others
        to: them
        if: {distance: {below: 2}}
        then: [{money: +500}, {to: holder, money: -500, cure: wanted}]

counters:
  days: {name: Days left, max: 12}
  charge: {name: Charge, max: 6}
  dents: {name: Dents, max: 30}
  notches: {name: Notches, max: 9}
