# yaml-language-server: $schema=../schemas/clocks.json
name: Tunnel into the sanctum
size: 8
filled: 7
secret: true
