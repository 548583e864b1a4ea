# yaml-language-server: $schema=../schemas/factions.json
name: Deep Guild
alignment: neutral
tier: 4
text: The dwarves who put the mountain out, and who keep the key.
clocks: []
secret: false
