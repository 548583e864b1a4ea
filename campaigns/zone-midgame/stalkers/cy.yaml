# yaml-language-server: $schema=../schemas/stalkers.json
name: Cy
stalker: bruiser
bot: sensible
health: 35
money: 95
hex: 7,12
reputation: 1
gear:
  - flashlight
  - tinned-meat
  - carbine
  - helmet
  - padded-jacket
  - hiking-boots
  - medkit
backpack: []
trophies: {}
contract:
  card: harvest
  base: village
  done: []
cell: 0
lost_turns: 0
