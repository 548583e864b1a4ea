# yaml-language-server: $schema=../schemas/factions.json
name: Outlanders
alignment: dark
tier: 1
text: Holds the canal locks.
clocks:
  - avenge-an-insult
secret: false
