# yaml-language-server: $schema=../schemas/stalkers.json
name: Ann
stalker: doctor
health: 25
money: 220
hex: 1,10
reputation: 3
gear:
  - medkit
  - helmet
  - flashlight
  - tinned-meat
  - hiking-boots
  - medkit
  - carbine
  - rubber-suit
  - petrol-bomb
  - petrol-bomb
  - petrol-bomb
  - petrol-bomb
  - petrol-bomb
  - medkit
backpack: []
trophies: {}
cell: 0
lost_turns: 0
