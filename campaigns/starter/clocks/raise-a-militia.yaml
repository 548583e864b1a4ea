# yaml-language-server: $schema=../schemas/clocks.json
name: Raise a militia
size: 8
filled: 0
secret: false
