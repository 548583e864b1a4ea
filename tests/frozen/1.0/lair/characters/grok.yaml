# yaml-language-server: $schema=../schemas/characters.json
name: Grok
calling: brute
race: orc
impulse: cruel
revelry: violence
actions:
  scan: 1
  tinker: 1
  trick: 0
  finesse: 2
  skulk: 0
  smash: 3
  banter: 0
  invoke: 0
  threaten: 2
stress: 0
dark_hearts: 2
gold: 2
abilities:
  - rage
  - taskmaster
  - fury
paths: []
gear: []
supply:
  - Crowbar
valuables:
  - Spiked maul
wicked_xp: 7
reckless_xp: 1
practice_xp:
  banter: 1
reckless_this_session: false
shock: []
bloodied: false
dead: false
supply_used: 0
defences_used: []
used: {}
readied: {}
secret: false
