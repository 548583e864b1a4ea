# yaml-language-server: $schema=schemas/dungeon.json
name: lair
tier: 0
theme: forge
hoard: 0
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
        text: very convincing
  stairway:
    name: Stairway
    type: stairway
    passages: []
    defences:
      steam-vent:
        kind: trap
        name: Steam vent
        tier: 1
        text: a loose step
  sanctum:
    name: Sanctum
    passages:
      - stairway
    defences:
      furnace-door:
        kind: lock
        name: Furnace door
        tier: 1
        text: too hot to touch
  slag-heap:
    name: Slag heap
    type: minor-room
    passages:
      - entrance
      - stairway
    defences:
      cinder-hound:
        kind: creature
        name: Cinder hound
        tier: 1
        text: hot, hungry
  prison:
    name: Prison
    type: prison
    passages:
      - slag-heap
    defences: {}
  workshop:
    name: Workshop
    type: workshop
    passages:
      - stairway
    defences: {}
