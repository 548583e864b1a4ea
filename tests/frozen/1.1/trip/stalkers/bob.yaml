# yaml-language-server: $schema=../schemas/stalkers.json
name: Bob
stalker: rhino
health: 26
money: 320
hex: 7,10
reputation: 0
gear:
  - berdan
  - grenade
  - medkit
backpack: []
trophies: {}
cell: 0
lost_turns: 0
