# yaml-language-server: $schema=../schemas/clocks.json
name: Wall the pass
size: 8
filled: 7
secret: false
