# yaml-language-server: $schema=schemas/campaign.json
format: 1
game: wicked-ones
name: Cinder Hole
packs:
  - cards
  - wicked-ones
