# yaml-language-server: $schema=../schemas/world.json
name: The abbot never blinks
kind: rumour
text: Pilgrims who have seen him at his window in [[The Belfry]] put it down to holiness.
notes: >-
  True: [[The abbot has been dead since spring|he is dead]]. A close look is enough to blackmail
  [[Prior Jocelyn]].
tags: [lead]
relations:
  about: [factions/abbey, world/belfry]
