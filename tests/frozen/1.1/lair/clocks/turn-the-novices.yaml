# yaml-language-server: $schema=../schemas/clocks.json
name: Turn the novices
size: 4
filled: 0
then: >-
  Half the novices of the [[Abbey]] answer to [[Cantor Vesk]], who offers the wicked ones an
  unlocked door.
secret: true
