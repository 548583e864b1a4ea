# yaml-language-server: $schema=../schemas/world.json
name: Cinder Dam
kind: place
text: >-
  A dwarven wall that holds the river, and turns half of it through [[Mount Cinder]]. The
  [[Quenchers]] drill along the top on market days.
notes: >-
  Prize: the sluice that would leave the crater dry. Danger: its wheel takes six to turn and
  shrieks. All that water then goes to [[Millbrook]].
tags: [raid, river]
relations:
  faction: [factions/millbrook]
  builder: [factions/deep-guild]
