# yaml-language-server: $schema=../schemas/factions.json
name: Abbey
notes: The abbot fears a scandal.
alignment: light
tier: 1
text: ""
clocks:
  - bless-the-mountain
secret: false
