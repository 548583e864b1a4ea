# yaml-language-server: $schema=../schemas/clocks.json
name: Empty the granary
size: 4
filled: 0
then: >-
  [[Millbrook]] goes hungry, blames the wicked ones and begs the [[Barony]] for soldiers.
