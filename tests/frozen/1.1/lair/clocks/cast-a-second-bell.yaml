# yaml-language-server: $schema=../schemas/clocks.json
name: Cast a second bell
size: 6
filled: 0
then: The silver is melted down and hung at [[Pennygate]]. Now there are two bells to silence.
