# yaml-language-server: $schema=../schemas/world.json
name: Marshal Wetherby
kind: npc
text: >-
  Head of the [[Quenchers]], in a helmet shaped like a pail. She inspects chimneys without warning.
notes: >-
  Wants one great fire before she retires. She has lit three barns to keep the order funded, and
  [[Tilly Tanner]] saw the last.
tags: [knight]
relations:
  faction: [factions/quenchers]
  at: [world/dam]
  petitions: [world/baroness-ilse]
