# yaml-language-server: $schema=../schemas/world.json
name: Brunna Flint
kind: npc
text: >-
  The last trained stoker of the [[Deep Guild]]. Each month she rides through [[Pennygate]] to fetch
  its fee.
notes: >-
  Wants to light something. She has studied the [[Deep Furnace]] for ninety years and never seen it
  burn. Her oath forbids her to help, unless she is kidnapped convincingly.
tags: [dwarf, stoker]
relations:
  faction: [factions/deep-guild]
  at: [world/deep-furnace]
  serves: [world/keywarden-orm]
