# yaml-language-server: $schema=../schemas/world.json
name: Tilly Tanner
kind: npc
text: >-
  The daughter of [[Hob Tanner]], aged nine, with a sling and a set of paper horns. She is never in
  bed.
notes: >-
  Wants to be a minion, and will scream if she is turned down. She knows every loose plank in
  [[Millbrook]]. A white lady, [[Lady Sleet]], has been drawing on her window.
tags: [child, guide]
relations:
  faction: [factions/millbrook]
  at: [world/mill]
  father: [world/hob-tanner]
