# yaml-language-server: $schema=../schemas/world.json
name: Ma Gudgeon
kind: npc
text: Eldest of the [[Rivermen]]. She smokes eel skin, and has not set foot on land in thirty years.
notes: >-
  Wants her son out of the cells at [[Pennygate]]. Whoever frees him has free passage for life, and
  she burns the map that she has been making of their comings and goings.
tags: [smuggler]
relations:
  faction: [factions/rivermen]
  at: [world/wet-dog]
  hates: [world/baroness-ilse]
