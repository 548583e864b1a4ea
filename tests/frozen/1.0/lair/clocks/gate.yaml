# yaml-language-server: $schema=../schemas/clocks.json
name: Gate
size: 4
filled: 0
secret: false
