# yaml-language-server: $schema=../schemas/clocks.json
name: Sell the way to the dungeon
size: 6
filled: 0
then: >-
  [[Ma Gudgeon]] auctions a map of the entrance. The [[Quenchers]] bid highest.
secret: true
