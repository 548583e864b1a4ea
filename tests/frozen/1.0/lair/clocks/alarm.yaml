# yaml-language-server: $schema=../schemas/clocks.json
name: Alarm
size: 6
filled: 2
secret: true
