# yaml-language-server: $schema=../schemas/clocks.json
name: Raise a militia
size: 8
filled: 0
then: >-
  [[Sergeant Bunce]] has twenty pikes and a night watch. [[Millbrook]] rises to tier 2.
