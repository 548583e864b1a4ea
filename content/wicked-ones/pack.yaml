# yaml-language-server: $schema=../../schemas/pack.json
format: 1
id: wicked-ones
name: Wicked Ones
version: 1.1.0
game: wicked-ones
credits: >-
  Wicked Ones is by Ben Nielson and Victor Costa (CC0), and is based on Blades in the Dark by
  John Harper (CC BY 3.0). Names and numbers follow the game; the wording is Tablekeep's own.
