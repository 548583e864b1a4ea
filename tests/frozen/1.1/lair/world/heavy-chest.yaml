# yaml-language-server: $schema=../schemas/world.json
name: The dwarves' fee travels on the new moon
kind: rumour
text: One cart and one dwarf, say the [[Rivermen]], and it waits an hour at [[Pennygate]].
notes: True, but the coin is gilded lead. The real prize is the dwarf, [[Brunna Flint]].
tags: [loot, lead]
relations:
  about: [world/pennygate, factions/deep-guild]
