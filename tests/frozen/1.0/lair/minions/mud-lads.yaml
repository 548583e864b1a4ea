# yaml-language-server: $schema=../schemas/minions.json
name: Mud Lads
job: grunts
master: grok
room: guard-post
actions:
  smash: 2
  threaten: 1
  finesse: 1
upgrades:
  trained: build
morale: 1
bloodied: false
destroyed: false
used: {}
secret: false
