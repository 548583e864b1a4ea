# yaml-language-server: $schema=../schemas/minions.json
name: Stokers
job: workers
master: mora
actions:
  tinker: 2
  smash: 1
  banter: 1
upgrades: {}
morale: 1
bloodied: false
destroyed: false
used: {}
secret: false
