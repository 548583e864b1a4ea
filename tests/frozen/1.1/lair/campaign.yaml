# yaml-language-server: $schema=schemas/campaign.json
format: 1
game: wicked-ones
name: lair
seed: 7
packs:
  - cards
  - wicked-ones
