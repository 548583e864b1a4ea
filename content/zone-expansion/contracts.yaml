# yaml-language-server: $schema=../../schemas/zone-pack.json
# Contracts against the clock, bounties, and jobs with a catch.
contracts:
  # Timed
  insulin:
    name: Insulin
    since: 1.1.0
    text: There is a cold box in the camp's sick bay. It will not stay cold.
    places: [camp]
    fees: {village: 1900, military-base: 2200, laboratory: 2600}
    effects:
      - {trigger: gain, set: {days: 8}}
      - &a-day-passes {trigger: round-start, counter: {days: -1}}
      - &too-late {trigger: turn-end, if: {counter: {days: 0}}, discard: true}
  ticking-crate:
    name: The ticking crate
    since: 1.1.0
    text: The sapper is fairly sure about how long you have.
    places: [mill]
    fees: {village: 1900, military-base: 2200, laboratory: 2600}
    effects:
      - {trigger: gain, set: {days: 4}}
      - *a-day-passes
      - {trigger: turn-end, if: {counter: {days: 0}}, damage: 3d6, discard: true}
  stop-press:
    name: Stop press
    since: 1.1.0
    text: The editor pays by how fresh it is.
    places: [tower]
    fees: {village: 600, military-base: 800, laboratory: 1100}
    effects:
      - {trigger: gain, set: {days: 12}}
      - *a-day-passes
      - {trigger: hand-in, money: {each: days, gives: 200}}
  before-the-inspection:
    name: Before the inspection
    since: 1.1.0
    text: The general comes on Friday, and the log book is still in the dish.
    places: [radar]
    fees: {village: 2200, military-base: 2600, laboratory: 3000}
    effects:
      - {trigger: gain, set: {days: 10}}
      - *a-day-passes
      - *too-late
      - {trigger: hand-in, reputation: +1}

  # Bounties
  pest-control:
    name: Pest control
    since: 1.1.0
    text: The council pays by the tail, and has something odd in the safe.
    cost: {trophies: 3}
    fees: {village: 700, military-base: 900, laboratory: 1100}
    effects: [{trigger: hand-in, artifact: 1}]
  matched-pair:
    name: A matched pair
    since: 1.1.0
    text: For either side of a minister's fireplace.
    cost: {trophies: {yellow: 2}}
    fees: {village: 1600, military-base: 1900, laboratory: 2300}
    effects: [{trigger: hand-in, artifact: 1}]
  man-eater:
    name: The man-eater
    since: 1.1.0
    text: Any big one will do. The widows only want to see a head.
    cost: {trophies: {red: 1}}
    fees: {village: 2400, military-base: 2800, laboratory: 3300}
    effects: [{trigger: hand-in, reputation: +1}]

  # With a catch
  professor:
    name: The professor
    since: 1.1.0
    text: He wants to see the pumps for himself. He is seventy, and does not run.
    places: [pump-house]
    fees: {village: 1800, military-base: 2100, laboratory: 2500}
    effects: [{steps: -1}, {forbid: flee}]
  open-tender:
    name: Open tender
    since: 1.1.0
    text: The same job has been offered round. Each rival who is paid first costs you.
    places: [depot]
    fees: {village: 1700, military-base: 2000, laboratory: 2400}
    effects: [{trigger: hand-in, whose: others, money: -300}]
  live-specimen:
    name: Live specimen
    since: 1.1.0
    text: Take it from the silo to the scientists. Its mother will be following.
    places: [elevator, laboratory]
    fees: {village: 2600, military-base: 2900, laboratory: 3200}
    effects:
      - {trigger: exit, ambush: yellow}
      - {trigger: hand-in, artifact: 1}
  calibration:
    name: Calibration
    since: 1.1.0
    text: The army's meter and the scientists' disagree. You may keep what they were measuring.
    places: [military-base, laboratory]
    fees: {village: 1400, military-base: 1000, laboratory: 1000}
    effects: [{trigger: hand-in, artifact: 1}]
