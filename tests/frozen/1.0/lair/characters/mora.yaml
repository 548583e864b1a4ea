# yaml-language-server: $schema=../schemas/characters.json
name: Mora
calling: warlock
race: kobold
impulse: obsessed
revelry: occult
actions:
  scan: 1
  tinker: 2
  trick: 1
  finesse: 0
  skulk: 0
  smash: 0
  banter: 2
  invoke: 3
  threaten: 0
stress: 0
dark_hearts: 2
gold: 2
abilities:
  - sorcery
  - familiar
  - overload
paths:
  - pyromancy
gear: []
supply: []
valuables:
  - Bottled smoke (2 doses)
  - A coal that never cools
wicked_xp: 7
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
