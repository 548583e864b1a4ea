# yaml-language-server: $schema=../schemas/stalkers.json
name: Cy
stalker: bruiser
bot: expert
health: 35
money: 1000
hex: 1,10
reputation: 0
gear: []
backpack: []
trophies: {}
cell: 0
lost_turns: 0
