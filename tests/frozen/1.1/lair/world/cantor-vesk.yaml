# yaml-language-server: $schema=../schemas/world.json
name: Cantor Vesk
kind: npc
text: Leads the [[Ashen Choir]] in a mask of pumice, and speaks to the faithful down their chimneys.
notes: >-
  By day the mild potboy of [[The Wet Dog]]. Wants to see the sky turn red. He sends the dungeon
  gifts, and asks which of its masters is the most wicked.
tags: [cultist]
relations:
  faction: [factions/ashen-choir]
secret: true
