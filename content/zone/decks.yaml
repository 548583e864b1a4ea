# yaml-language-server: $schema=../../schemas/zone-pack.json
# The four decks. Every entry of a deck's kind is one of its cards, from whichever pack.
decks:
  contracts: {name: Contracts, aliases: [заказы], kind: contracts}
  events: {name: Events, aliases: [события], kind: events}
  monsters: {name: Monsters, aliases: [монстры], kind: monsters}
  artifacts: {name: Artifacts, aliases: [артефакты], kind: artifacts}
