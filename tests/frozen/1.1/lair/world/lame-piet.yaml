# yaml-language-server: $schema=../schemas/world.json
name: Lame Piet
kind: npc
text: >-
  A ferryman who rows anyone anywhere after dark, and throws dice in the back of [[The Wet Dog]].
notes: >-
  Wants a barge of his own. His dice are loaded and his limp changes legs. He tells [[Ma Gudgeon]]
  where each passenger got off, and is beginning to feel bad about it.
tags: [ferryman, gambler]
relations:
  faction: [factions/rivermen]
  at: [world/wet-dog]
  serves: [world/ma-gudgeon]
