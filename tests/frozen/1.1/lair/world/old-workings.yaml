# yaml-language-server: $schema=../schemas/world.json
name: Old Workings
kind: place
text: >-
  Miles of spent copper mine, furnished by the [[Gnawers]] with all that the valley has ever lost.
notes: >-
  Prize: forty kegs of blasting powder, used as seats. Danger: the props have been nibbled. Ice from
  the [[Rime Court]] takes another gallery each week.
tags: [raid, underground]
relations:
  faction: [factions/gnawers]
  under: [world/mount-cinder]
