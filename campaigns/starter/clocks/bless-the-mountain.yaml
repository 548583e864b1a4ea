# yaml-language-server: $schema=../schemas/clocks.json
name: Bless the mountain
size: 8
filled: 0
secret: false
