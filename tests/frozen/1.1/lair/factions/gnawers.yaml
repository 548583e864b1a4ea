# yaml-language-server: $schema=../schemas/factions.json
name: Gnawers
tier: 2
alignment: dark
text: Ratfolk in the old mines, who were here first. Countless, hungry, touchy about manners.
notes: >-
  Frost is driving them out of the [[Old Workings]], and the dungeon is the only warm place left.
  Offer them a home and they are an army.
clocks: [tunnel-into-the-sanctum, empty-the-granary]
