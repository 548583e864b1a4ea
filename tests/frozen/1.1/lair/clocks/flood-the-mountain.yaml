# yaml-language-server: $schema=../schemas/clocks.json
name: Flood the mountain
size: 8
filled: 0
then: They turn the water of [[Cinder Dam]] into the tunnels. The dungeon's lowest room is a pond.
