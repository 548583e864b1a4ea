# yaml-language-server: $schema=../../schemas/pack.json
# A small map for Zone: `zone init trip --bots 3 --pack zone-island`.
format: 1
id: zone-island
name: The Island
version: 1.1.0
game: zone
credits: Written for Tablekeep.
requires:
  zone: 1.1.0
