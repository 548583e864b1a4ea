# yaml-language-server: $schema=schemas/campaign.json
format: 1
game: zone
name: Past the cordon
seed: 11
packs:
  - cards
  - zone
