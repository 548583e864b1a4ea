# yaml-language-server: $schema=../schemas/stalkers.json
name: Cy
stalker: bruiser
bot: sensible
health: 35
money: 30
hex: 3,13
reputation: 1
gear:
  - harpoon
  - helmet
  - padded-jacket
  - flashlight
  - hiking-boots
  - tinned-meat
backpack: []
trophies: {}
contract:
  card: grand-tour
  base: village
  done: []
cell: 0
lost_turns: 0
