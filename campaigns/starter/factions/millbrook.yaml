# yaml-language-server: $schema=../schemas/factions.json
name: Millbrook
alignment: light
tier: 1
text: A fat village with a mill, a dam and one rusty halberd.
clocks:
  - raise-a-militia
secret: false
