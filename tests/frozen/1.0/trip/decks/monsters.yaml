# yaml-language-server: $schema=../schemas/decks.json
source: monsters
players: 3
draw:
  - burr-cat
  - hollow-elk
  - glass-adder
  - ditch-dog
  - crow-cloud
  - nettle-bride
  - yellowbreast-hen
  - tar-leech
  - lantern-moth
  - echo
  - hive-bear
  - cellar-mole
  - night-watchman
  - mire-toad
  - rust-crab
  - weir-eel
  - rat-knot
  - slag-boar
  - wire-worm
  - stilt-heron
  - concrete-ram
  - pylon-spider
  - scarecrow
  - mimic-stump
discard: []
hands:
  ann:
    - land-pike
    - spark-hare
    - yellowbreast-chick
