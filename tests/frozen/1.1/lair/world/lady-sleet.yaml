# yaml-language-server: $schema=../schemas/world.json
name: Lady Sleet
kind: npc
text: >-
  Speaks for the [[Rime Court]]. She comes with the first frost, barefoot, and candles lean away
  from her.
notes: >-
  Wants to feel warm once, without melting. She will invite the wicked ones to dine on
  [[Mount Cinder]] and ask, very politely, what they are building.
tags: [spirit, envoy]
relations:
  faction: [factions/rime-court]
  at: [world/mount-cinder]
