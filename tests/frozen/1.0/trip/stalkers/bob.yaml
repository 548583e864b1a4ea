# yaml-language-server: $schema=../schemas/stalkers.json
name: Bob
stalker: ferryman
health: 27
money: 20
hex: 1,10
reputation: 1
gear:
  - helmet
  - padded-jacket
  - shotgun
  - flashlight
  - waders
  - tinned-meat
backpack: []
trophies: {}
cell: 0
lost_turns: 0
