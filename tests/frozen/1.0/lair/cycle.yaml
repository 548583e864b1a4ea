# yaml-language-server: $schema=schemas/cycle.json
session: 8
in_session: true
number: 8
step: calamity
rolled:
  - factions
  - calamity
loot: {}
loot_apart: {}
shares: []
downtime:
  vex:
    - build
  minions/stokers:
    - build
ticks_given: {}
new_rooms: []
minions_raid_free: true
set_up: false
tier_increases: 0
discoveries: []
trouble: {}
