# yaml-language-server: $schema=../schemas/clocks.json
name: Brick up the furnace
size: 8
filled: 0
then: The key no longer helps. The only way into the [[Deep Furnace]] is the [[Stokers' Stair]].
