# yaml-language-server: $schema=../schemas/factions.json
name: Gnawers
alignment: dark
tier: 2
text: Ratfolk in the old mines, who were here first.
clocks:
  - tunnel-into-the-sanctum
secret: false
