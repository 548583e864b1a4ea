# yaml-language-server: $schema=../schemas/world.json
name: Deep Furnace
kind: place
text: >-
  The hearth of [[Mount Cinder]], behind an iron door as tall as a church. The [[Deep Guild]] oils
  the hinges daily.
notes: >-
  To light it takes the bellows from [[The Mill]], a stoker, a dry crater, a silent bell and the
  key. Danger: brass sentries that wake at any warmth. Something inside is knocking.
tags: [raid, underground]
relations:
  faction: [factions/deep-guild]
  keeper: [world/keywarden-orm]
