# yaml-language-server: $schema=../schemas/clocks.json
name: Drag the bellows out
size: 6
filled: 3
secret: false
then: The bellows are on the road or the river, and wheeze at every bump.
