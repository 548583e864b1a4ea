# yaml-language-server: $schema=../schemas/world.json
name: Monsters have been burning barns
kind: rumour
text: Three since harvest. Each time the [[Quenchers]] were there wonderfully fast.
notes: >-
  False: it was [[Marshal Wetherby]]. The wicked ones have the blame, and none of the fun.
tags: [lead]
relations:
  about: [factions/quenchers]
