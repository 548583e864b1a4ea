# yaml-language-server: $schema=../schemas/world.json
name: The Mill
kind: place
text: >-
  Three storeys of tarred oak below [[Cinder Dam]]. Bellows as long as a boat hang in the loft, and
  [[Hob Tanner]] sleeps under them.
notes: >-
  Prize: the bellows, a strongbox and a diary. Danger: geese, and flour dust that one spark sets
  off. Ways in: the wheel, the sack hoist, or a word with [[Tilly Tanner]].
tags: [raid, village]
relations:
  faction: [factions/millbrook]
  near: [world/dam, world/wet-dog]
