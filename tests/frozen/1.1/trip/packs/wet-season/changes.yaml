# yaml-language-server: $schema=../../schemas/zone-pack.json
# Changes to the core pack. An entry that reuses an id must say what it does to the old one.
terrains:
  field:
    patches: true       # keeps all but the values given here
    cost: 3

events:
  tailwind:
    removes: true

rules:
  fights:
    flee_fumble: 2      # mud: a natural 1 or 2 always fails
