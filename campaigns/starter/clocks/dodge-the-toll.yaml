# yaml-language-server: $schema=../schemas/clocks.json
name: Dodge the toll
size: 8
filled: 0
secret: false
