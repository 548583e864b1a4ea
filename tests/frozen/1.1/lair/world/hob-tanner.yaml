# yaml-language-server: $schema=../schemas/world.json
name: Hob Tanner
kind: npc
text: >-
  The miller of [[Millbrook]], floury and loud. He shows every visitor the great bellows at
  [[The Mill]], which his forebears carried down from the mountain.
notes: >-
  Wants to be thought rich, and owes [[Lame Piet]] forty crowns at dice. He would let the bellows be
  stolen if the debt went with them. His grandfather's diary says that
  [[The abbey's bell keeps the mountain asleep|the bell keeps the mountain asleep]].
tags: [miller]
relations:
  faction: [factions/millbrook]
  at: [world/mill]
  daughter: [world/tilly-tanner]
  dices with: [world/lame-piet]
