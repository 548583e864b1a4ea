# yaml-language-server: $schema=../schemas/world.json
name: The Belfry
kind: place
text: >-
  The tower of the [[Abbey]], two hundred steps high. Its bell is rung at dusk, and pebbles jump on
  [[Mount Cinder]].
notes: >-
  Prize: the bell's silver tongue. Danger: the note is agony to anything wicked. The locked room
  halfway up has the abbot in it, in a chair on wheels.
tags: [raid, holy]
relations:
  faction: [factions/abbey]
  faces: [world/mount-cinder]
