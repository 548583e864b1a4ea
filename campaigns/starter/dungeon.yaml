# yaml-language-server: $schema=schemas/dungeon.json
name: Cinder Hole
tier: 0
theme: forge
hoard: 0
text: ""
used: {}
rooms:
  entrance:
    name: Entrance
    text: ""
    passages: []
    defences:
      painted-tunnel:
        kind: trick
        name: Painted tunnel
        tier: 1
        text: very convincing
        empty: false
        secret: false
    prisoners: {}
    secret: false
  stairway:
    name: Stairway
    type: stairway
    text: ""
    passages: []
    defences:
      steam-vent:
        kind: trap
        name: Steam vent
        tier: 1
        text: a loose step
        empty: false
        secret: false
    prisoners: {}
    secret: false
  sanctum:
    name: Sanctum
    text: ""
    passages:
      - stairway
    defences:
      furnace-door:
        kind: lock
        name: Furnace door
        tier: 1
        text: too hot to touch
        empty: false
        secret: false
    prisoners: {}
    secret: false
  slag-heap:
    name: Slag heap
    type: minor-room
    text: ""
    passages:
      - entrance
      - stairway
    defences:
      cinder-hound:
        kind: creature
        name: Cinder hound
        tier: 1
        text: hot, hungry
        empty: false
        secret: false
    prisoners: {}
    secret: false
  prison:
    name: Prison
    type: prison
    text: ""
    passages:
      - slag-heap
    defences: {}
    prisoners: {}
    secret: false
  workshop:
    name: Workshop
    type: workshop
    text: ""
    passages:
      - stairway
    defences: {}
    prisoners: {}
    secret: false
