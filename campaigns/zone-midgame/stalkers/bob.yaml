# yaml-language-server: $schema=../schemas/stalkers.json
name: Bob
stalker: rhino
health: 23
money: 1525
hex: 3,13
reputation: 2
gear:
  - helmet
  - flashlight
  - hiking-boots
  - tinned-meat
  - medkit
  - carbine
  - rubber-suit
  - grenade
  - grenade
  - grenade
  - grenade
  - grenade
  - medkit
  - medkit
backpack:
  - grenade
trophies: {}
contract:
  card: grand-tour
  base: village
  done: []
cell: 0
lost_turns: 0
