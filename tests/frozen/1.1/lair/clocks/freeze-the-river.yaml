# yaml-language-server: $schema=../schemas/clocks.json
name: Freeze the river
size: 8
filled: 0
then: Barges and mill wheel stop. The [[Rivermen]] fall to tier 0, and wolves walk down the ice.
