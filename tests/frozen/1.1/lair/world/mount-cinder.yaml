# yaml-language-server: $schema=../schemas/world.json
name: Mount Cinder
kind: place
text: >-
  A dead volcano with snow in its mouth. The river falls through the crater, where the
  [[Rime Court]] keeps a palace of ice. The dungeon is in its foot.
notes: >-
  Prize: three centuries of climbers, frozen with their gear. Danger: any flame is seen at once. The
  fire is only asleep, and the river and the bell keep it so.
tags: [mountain]
relations:
  faction: [factions/rime-court]
  above: [world/deep-furnace]
