# yaml-language-server: $schema=schemas/dungeon.json
name: Cinder Hole
tier: 2
theme: forge
hoard: 12
text: ""
used: {}
rooms:
  entrance:
    name: Entrance
    passages: []
    defences:
      painted-tunnel:
        kind: trick
        name: Painted tunnel
        tier: 1
      tar-pit:
        kind: trap
        name: Tar pit
        tier: 2
  stairway:
    name: Stairway
    type: stairway
    passages: []
    defences:
      steam-vent:
        kind: trap
        name: Steam vent
        tier: 1
      clockwork-gate:
        kind: lock
        name: Clockwork gate
        tier: 2
  sanctum:
    name: Sanctum
    passages:
      - stairway
    defences:
      furnace-door:
        kind: lock
        name: Furnace door
        tier: 1
  slag-heap:
    name: Slag heap
    type: minor-room
    passages:
      - entrance
      - stairway
    defences:
      hellhound:
        kind: creature
        name: Hellhound
        tier: 1
        text: diseased, corrosive
  prison:
    name: Prison
    type: prison
    passages:
      - sanctum
    defences: {}
    prisoners:
      dame-edda:
        name: Dame Edda
        tier: 0
  workshop:
    name: Workshop
    type: workshop
    passages:
      - sanctum
    defences: {}
  guard-post:
    name: Guard post
    type: guard-post
    passages:
      - sanctum
    defences: {}
  tier-1-lair:
    name: Tier 1 lair
    passages:
      - stairway
    defences:
      chain-wraith:
        kind: creature
        name: Chain wraith
        tier: 1
        text: corrosive, freezing
  hot-spring:
    name: Hot spring
    passages:
      - sanctum
    defences: {}
  mineshaft:
    name: Mineshaft
    type: mineshaft
    passages:
      - sanctum
    defences: {}
  seam-of-brimstone:
    name: Seam of brimstone
    passages:
      - mineshaft
    defences: {}
  tier-2-lair:
    name: Tier 2 lair
    passages:
      - stairway
    defences:
      cockatrice:
        kind: creature
        name: Cockatrice
        tier: 2
        text: venomous, flaming
  obsidian-gallery:
    name: Obsidian gallery
    passages:
      - sanctum
    defences: {}
