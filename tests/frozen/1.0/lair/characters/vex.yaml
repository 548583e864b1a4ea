# yaml-language-server: $schema=../schemas/characters.json
name: Vex
calling: shadow
race: goblin
impulse: paranoid
revelry: gambling
actions:
  scan: 1
  tinker: 1
  trick: 2
  finesse: 2
  skulk: 3
  smash: 0
  banter: 0
  invoke: 0
  threaten: 0
stress: 0
dark_hearts: 2
gold: 4
abilities:
  - prowler
  - sticky-fingers
  - pounce
paths: []
gear: []
supply:
  - Rope
valuables:
  - Skeleton key
  - Loaded dice
  - Glider
  - A saint's finger
wicked_xp: 9
reckless_xp: 1
practice_xp: {}
reckless_this_session: false
shock: []
bloodied: false
dead: false
supply_used: 0
defences_used: []
used: {}
readied: {}
secret: false
