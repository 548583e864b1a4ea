# yaml-language-server: $schema=../schemas/clocks.json
name: Bless the mountain
size: 8
filled: 0
then: >-
  Shrines ring [[Mount Cinder]]. Every raid starts by crossing holy ground, until they are toppled.
