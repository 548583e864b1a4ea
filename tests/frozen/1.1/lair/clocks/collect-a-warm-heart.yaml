# yaml-language-server: $schema=../schemas/clocks.json
name: Collect a warm heart
size: 6
filled: 0
then: >-
  [[Lady Sleet]] carries off [[Tilly Tanner]]. Her father will promise anything to anyone who brings
  her back.
secret: true
