# yaml-language-server: $schema=../../schemas/pack.json
# The core pack of Zone: the rules' numbers, a map and every card.
format: 1
id: zone
name: Zone
version: 1.1.0
game: zone
credits: >-
  The rules follow the board game's tutorial, as do the names and numbers that it gives. The map
  and all other cards were written for Tablekeep.
