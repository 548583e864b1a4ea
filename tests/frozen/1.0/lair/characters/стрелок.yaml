# yaml-language-server: $schema=../schemas/characters.json
name: Стрелок
calling: gravedigger
actions:
  scan: 2
  tinker: 0
  trick: 1
  finesse: 0
  skulk: 2
  smash: 3
  banter: 1
  invoke: 0
  threaten: 0
stress: 0
dark_hearts: 1
gold: 1
abilities:
  - spadework
paths: []
gear: []
supply: []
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
consequence:
  position: default
  action: skulk
  rolled: true
  clock: alarm
  ticks: 2
secret: false
