# yaml-language-server: $schema=../schemas/world.json
name: The rats know a back door to the furnace
kind: rumour
text: A boast of the [[Gnawers]], when they are drunk or on the rack.
notes: >-
  True: the [[Stokers' Stair]]. Only [[Queen Skritch]] knows which gallery it opens from.
tags: [lead]
relations:
  about: [factions/gnawers, world/deep-furnace]
secret: true
