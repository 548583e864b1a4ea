# yaml-language-server: $schema=../schemas/characters.json
name: Vex
calling: shadow
race: goblin
impulse: paranoid
revelry: gambling
vile_friend: Lame Piet, a ferryman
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
dark_hearts: 1
gold: 1
abilities:
  - prowler
  - sticky-fingers
paths: []
gear:
  - Two knives
  - Soot-black cloak
  - Lockpicks
  - Blowpipe
supply:
  - Rope
  - Smoke bomb
  - Nun's habit
valuables: []
wicked_xp: 0
reckless_xp: 0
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
