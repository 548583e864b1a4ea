# yaml-language-server: $schema=../schemas/stalkers.json
name: Di
stalker: hare
bot: sensible
style: hunter
health: 30
money: 1000
hex: 1,10
reputation: 0
gear: []
backpack: []
trophies: {}
cell: 0
lost_turns: 0
