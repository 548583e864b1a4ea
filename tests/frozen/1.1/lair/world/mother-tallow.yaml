# yaml-language-server: $schema=../schemas/world.json
name: Mother Tallow
kind: npc
text: >-
  A chandler who buys corpses and asks only the weight. Her cart is welcome nowhere and goes
  everywhere.
notes: >-
  Wants a dwarf, never having rendered one. She trades one secret for each fresh adventurer, and
  begins with her work for [[Prior Jocelyn]]. She sells black candles to [[Cantor Vesk]].
tags: [corpse-buyer, fence]
relations:
  at: [world/wet-dog]
  supplies: [factions/abbey]
