# yaml-language-server: $schema=../schemas/world.json
name: Pennygate
kind: place
text: >-
  A fortified bridge at the pass, with a chain across the river. The [[Barony]] charges by the leg.
notes: >-
  Prize: the week's toll, and the son of [[Ma Gudgeon]] in the cells. Danger: two portcullises and a
  beacon. The guards let through anything that has the right form.
tags: [raid, fort]
relations:
  faction: [factions/barony]
  blocks: [factions/rivermen]
