# yaml-language-server: $schema=../schemas/decks.json
source: artifacts
players: 3
draw:
  - second-heart
  - element-of-earth
  - element-of-time
  - frozen-spark
  - music-stone
  - element-of-darkness
  - element-of-water
  - element-of-fire
  - element-of-life
  - element-of-light
  - lead-flower
  - element-of-fire
  - element-of-time
  - bad-penny
  - element-of-air
  - bezoar
  - element-of-air
  - element-of-earth
  - element-of-mind
  - element-of-mind
  - element-of-life
  - element-of-earth
  - honey-tongue
  - plantain
  - element-of-darkness
  - element-of-light
  - hornet
  - lizard-tail
  - element-of-water
  - element-of-time
  - tumbleweed
  - element-of-air
discard: []
hands:
  bob:
    - element-of-water
    - element-of-fire
    - owl-eye
  ann:
    - turtle-stone
    - element-of-light
    - element-of-darkness
  cy:
    - element-of-life
    - element-of-mind
