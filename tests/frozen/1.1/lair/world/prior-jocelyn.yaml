# yaml-language-server: $schema=../schemas/world.json
name: Prior Jocelyn
kind: npc
text: Speaks for the abbot, who is resting. Thin, gracious, and smelling strongly of cloves.
notes: >-
  Wants no election, which he would lose. [[The abbot has been dead since spring]], and he props the
  body at a window on feast days. [[Mother Tallow]] keeps it fresh, and her price has doubled.
tags: [monk]
relations:
  faction: [factions/abbey]
  at: [world/belfry]
