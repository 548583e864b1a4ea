# yaml-language-server: $schema=../schemas/factions.json
name: Barony
alignment: light
tier: 3
text: ""
clocks:
  - wall-the-pass
secret: false
