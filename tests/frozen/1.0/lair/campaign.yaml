# yaml-language-server: $schema=schemas/campaign.json
format: 1
game: wicked-ones
name: Cinder Hole
seed: 16
packs:
  - cards
  - wicked-ones
  - packs/grave-matters
rules:
  stress:
    max: 8
