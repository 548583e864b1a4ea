# yaml-language-server: $schema=../../schemas/zone-pack.json
# Habits for the sensible bot, so that a simulation tries more than one way to play.
styles:
  hunter:
    name: Hunter
    since: 1.1.0
    text: Buys guns first, takes hard tracks and seldom runs.
    daring: 85
    fear: 50
    values: {attack: 150, trophies: 200}
  courier:
    name: Courier
    since: 1.1.0
    text: Buys boots first, and takes short contracts by the easiest track.
    daring: 0
    patience: 100
    values: {steps: 250, explore: 150, fees: 200, flee: 200}
  cautious:
    name: Cautious
    since: 1.1.0
    text: Buys armour first, rests early and runs from any doubtful fight.
    daring: 30
    rests_below: 80
    fear: 300
    values: {defence: 150, antidote: 150, max_health: 150, flee: 200}
