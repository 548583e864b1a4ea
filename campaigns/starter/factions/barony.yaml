# yaml-language-server: $schema=../schemas/factions.json
name: Barony
alignment: light
tier: 3
text: Baroness Ilse holds the pass and taxes both directions.
clocks:
  - wall-the-pass
secret: false
