# yaml-language-server: $schema=../schemas/clocks.json
name: Hire a hero
size: 4
filled: 0
then: >-
  [[Hob Tanner]] empties his strongbox, and a party of adventurers sets out from [[The Wet Dog]].
