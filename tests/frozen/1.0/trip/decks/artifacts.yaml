# yaml-language-server: $schema=../schemas/decks.json
source: artifacts
players: 3
draw:
  - element-of-darkness
  - dry-spot
  - element-of-earth
  - element-of-light
  - honey-tongue
  - element-of-life
  - owl-eye
  - turtle-stone
  - tumbleweed
  - element-of-air
  - element-of-life
  - element-of-darkness
  - element-of-mind
  - element-of-fire
  - frozen-spark
  - element-of-time
  - lizard-tail
  - element-of-time
  - lead-flower
  - bezoar
  - hornet
  - element-of-fire
  - element-of-earth
  - element-of-earth
  - element-of-air
  - bad-penny
  - second-heart
  - music-stone
  - element-of-water
  - element-of-water
  - element-of-mind
  - element-of-light
  - element-of-time
  - element-of-darkness
  - element-of-mind
  - element-of-life
  - element-of-light
  - element-of-water
  - plantain
discard: []
hands:
  bob:
    - element-of-fire
  cy:
    - element-of-air
