# yaml-language-server: $schema=../schemas/world.json
name: Keywarden Orm
kind: npc
text: Master of the [[Deep Guild]]. The key to the [[Deep Furnace]] is plaited into his beard.
notes: >-
  Wants the books to balance. He put the fire out himself, with his brother still inside, and hears
  knocking in the pipes. He would open the door for proof that it is no fancy.
tags: [dwarf]
relations:
  faction: [factions/deep-guild]
  at: [world/deep-furnace]
  bills: [world/baroness-ilse]
