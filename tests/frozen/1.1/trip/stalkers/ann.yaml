# yaml-language-server: $schema=../schemas/stalkers.json
name: Ann
stalker: doctor
health: 26
money: 500
hex: 7,10
reputation: 0
gear:
  - pistol
  - medkit
backpack: []
trophies: {}
cell: 0
lost_turns: 0
