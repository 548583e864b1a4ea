# yaml-language-server: $schema=../schemas/world.json
name: The Wet Dog
kind: place
text: >-
  An inn on three barges lashed together, moored wherever the law is not. Hoods stay up, and the
  [[Rivermen]] serve anyone who fits through the door.
notes: >-
  The place to buy a rumour or meet a vile friend. Danger: adventurers drink here too. The
  [[Ashen Choir]] rehearses in the bilge.
tags: [inn, river]
relations:
  faction: [factions/rivermen]
  near: [world/mill, world/pennygate]
