# yaml-language-server: $schema=../schemas/world.json
name: Brother Clapper
kind: npc
text: The ringer of the [[Abbey]], huge and stone deaf. He has not missed a dusk in forty years.
notes: >-
  Wants one night off, to see the fair. He feels footsteps through the floor, reads lips, and takes
  monsters for unlucky pilgrims.
tags: [monk, bell-ringer]
relations:
  faction: [factions/abbey]
  at: [world/belfry]
  serves: [world/prior-jocelyn]
