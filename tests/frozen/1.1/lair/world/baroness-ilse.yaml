# yaml-language-server: $schema=../schemas/world.json
name: Baroness Ilse
kind: npc
text: >-
  Ruler of the [[Barony]]. She wears her spectacles on a chain of office and counts the toll at
  [[Pennygate]] herself.
notes: >-
  Wants to be solvent. She is two payments behind with the [[Deep Guild]], and the last was gilded
  lead. She would license the dungeon for a fifth of its loot.
tags: [noble]
relations:
  faction: [factions/barony]
  at: [world/pennygate]
  pays: [factions/deep-guild]
