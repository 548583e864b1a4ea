# yaml-language-server: $schema=../schemas/world.json
name: Стрелок
notes: Owes [[Grok]] a goat
kind: npc
text: ""
secret: false
