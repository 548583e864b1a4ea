# yaml-language-server: $schema=../schemas/factions.json
name: Gnawers
alignment: dark
tier: 2
text: ""
clocks:
  - tunnel-into-the-sanctum
secret: false
