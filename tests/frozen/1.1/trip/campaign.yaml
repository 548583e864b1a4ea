# yaml-language-server: $schema=schemas/campaign.json
format: 1
game: zone
name: trip
seed: 7
packs:
  - cards
  - zone
  - zone-expansion
