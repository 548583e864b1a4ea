# yaml-language-server: $schema=../schemas/world.json
name: Queen Skritch
kind: npc
text: >-
  Seven ratfolk knotted at the tail, who rule the [[Gnawers]] by a vote. They wear one crown in
  turns.
notes: >-
  Wants warmth, and to be called Majesty. Three heads favour war on the dungeon and three a
  marriage; the seventh likes cheese. The price of the way to the [[Stokers' Stair]] is a room by
  the fire.
tags: [monarch]
relations:
  faction: [factions/gnawers]
  at: [world/old-workings]
  hates: [factions/rime-court]
