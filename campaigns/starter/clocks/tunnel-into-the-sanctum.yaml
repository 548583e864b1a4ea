# yaml-language-server: $schema=../schemas/clocks.json
name: Tunnel into the sanctum
size: 6
filled: 0
secret: true
