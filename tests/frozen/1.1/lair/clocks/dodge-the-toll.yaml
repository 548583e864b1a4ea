# yaml-language-server: $schema=../schemas/clocks.json
name: Dodge the toll
size: 8
filled: 0
then: They open a night channel round [[Pennygate]], and will carry monsters through it for 1 gold.
