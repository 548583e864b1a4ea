# yaml-language-server: $schema=../schemas/clocks.json
name: Inspect the flues
size: 6
filled: 0
then: >-
  [[Keywarden Orm]] knocks at the dungeon with a ledger, six guards and a notice to quit.
