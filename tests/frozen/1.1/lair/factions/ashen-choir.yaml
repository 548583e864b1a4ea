# yaml-language-server: $schema=../schemas/factions.json
name: Ashen Choir
tier: 2
alignment: dark
text: >-
  Respectable people who meet in cellars to sing the mountain awake. Devout, well placed, singed.
notes: >-
  They want the fire lit too, and will help with every step. Their hymns say that it takes a wicked
  one, thrown in alive.
clocks: [turn-the-novices, choose-the-kindling]
secret: true
