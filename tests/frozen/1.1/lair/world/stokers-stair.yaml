# yaml-language-server: $schema=../schemas/world.json
name: Stokers' Stair
kind: place
text: >-
  A thousand sooty steps from the [[Old Workings]] to the ash pit of the [[Deep Furnace]]. It is on
  no plan.
notes: >-
  The old stokers cut it to slip off to the inn. It is too narrow for the bellows. The
  [[Ashen Choir]] leaves offerings at the bottom, and something takes them.
tags: [underground]
relations:
  joins: [world/old-workings, world/deep-furnace]
secret: true
