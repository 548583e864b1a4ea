# yaml-language-server: $schema=../schemas/characters.json
name: Grok
calling: brute
race: orc
impulse: cruel
revelry: violence
vile_friend: Mother Tallow, a corpse-buyer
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
dark_hearts: 1
gold: 1
abilities:
  - rage
  - taskmaster
paths: []
gear:
  - Anvil on a chain
  - Boiler-plate armour
  - Meat hook
  - Sack
supply:
  - Crowbar
  - Manacles
  - Cask of grog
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
  action: smash
  rolled: true
  clock: village-wakes
  ticks: 2
secret: false
