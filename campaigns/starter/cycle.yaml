# yaml-language-server: $schema=schemas/cycle.json
session: 0
in_session: false
number: 1
step: downtime
rolled: []
loot: {}
loot_apart: {}
shares: []
downtime: {}
ticks_given: {}
new_rooms: []
minions_raid_free: false
set_up: false
tier_increases: 0
discoveries: []
trouble: {}
