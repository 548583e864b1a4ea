# yaml-language-server: $schema=../schemas/factions.json
name: Rivermen
alignment: neutral
tier: 1
text: Bargees who carry anything and remember nothing.
clocks:
  - dodge-the-toll
secret: false
