# yaml-language-server: $schema=../schemas/factions.json
name: Deep Guild
alignment: neutral
tier: 4
text: ""
clocks: []
secret: false
