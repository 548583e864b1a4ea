# yaml-language-server: $schema=../../schemas/pack.json
# General-purpose decks that any campaign can draw from.
format: 1
id: cards
name: Playing cards and tarot
version: 1.0.0
game: cards
credits: The decks are traditional. The tarot prompts were written for Tablekeep.
