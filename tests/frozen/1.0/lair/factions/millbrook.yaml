# yaml-language-server: $schema=../schemas/factions.json
name: Millbrook
alignment: light
tier: 0
text: ""
clocks:
  - raise-a-militia
secret: false
