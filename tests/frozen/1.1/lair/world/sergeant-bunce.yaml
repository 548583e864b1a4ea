# yaml-language-server: $schema=../schemas/world.json
name: Sergeant Bunce
kind: npc
text: >-
  The whole garrison of [[Millbrook]], and keeper of its halberd. He guards [[Cinder Dam]] from a
  chair.
notes: >-
  Wants his pension. He never fought the ogre that made his name, and [[Queen Skritch]] saw him
  hide. Given one staged victory, he will look the other way for ever.
tags: [guard]
relations:
  faction: [factions/millbrook]
  at: [world/dam]
  paid by: [world/hob-tanner]
