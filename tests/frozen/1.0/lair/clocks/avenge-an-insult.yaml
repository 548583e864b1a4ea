# yaml-language-server: $schema=../schemas/clocks.json
name: Avenge an insult
size: 8
filled: 5
secret: false
