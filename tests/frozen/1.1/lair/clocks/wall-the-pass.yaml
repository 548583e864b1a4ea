# yaml-language-server: $schema=../schemas/clocks.json
name: Wall the pass
size: 8
filled: 0
then: Nothing leaves the valley unsearched. Raids beyond [[Pennygate]] need a disguise or a boat.
