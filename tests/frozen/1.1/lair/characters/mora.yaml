# yaml-language-server: $schema=../schemas/characters.json
name: Mora
calling: warlock
race: kobold
impulse: obsessed
revelry: occult
vile_friend: A voice in the flue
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
dark_hearts: 1
gold: 1
abilities:
  - sorcery
  - familiar
paths:
  - pyromancy
gear:
  - Ember staff
  - Scorched grimoire
  - Salamander robe
  - Sickle
supply:
  - Chalk
  - Lamp oil
  - Jar of moths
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
