# yaml-language-server: $schema=schemas/cycle.json
session: 1
in_session: true
scene: The mill by night
stage:
  position: default
  clock: bellows
  danger: village-wakes
  clocks:
    - bellows
    - village-wakes
number: 1
step: engagement
rolled: []
loot: {}
loot_apart: {}
shares: []
downtime: {}
ticks_given: {}
new_rooms: []
minions_raid_free: false
raid:
  goal: Steal the great bellows
  target: ""
  tier: 1
  plan: stealth
  purpose: plunder
  minions: []
set_up: false
tier_increases: 0
discoveries: []
trouble: {}
