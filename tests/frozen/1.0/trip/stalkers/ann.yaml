# yaml-language-server: $schema=../schemas/stalkers.json
name: Ann
stalker: doctor
health: 30
money: 100
hex: 1,9
reputation: 0
gear:
  - harpoon
  - helmet
backpack: []
trophies:
  green:
    - land-pike
    - spark-hare
contract:
  card: radar-tapes
  base: village
  done: []
cell: 0
lost_turns: 0
