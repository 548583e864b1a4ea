# yaml-language-server: $schema=../schemas/world.json
name: Someone sings under the inn at night
kind: rumour
text: >-
  [[Lame Piet]] has heard it through the hull of [[The Wet Dog]], and says that the water steamed.
notes: >-
  True: it is the [[Ashen Choir]]. Piet tells it to anyone who lets him win.
tags: [lead]
relations:
  about: [world/wet-dog]
secret: true
