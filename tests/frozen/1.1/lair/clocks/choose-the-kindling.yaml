# yaml-language-server: $schema=../schemas/clocks.json
name: Choose the kindling
size: 8
filled: 0
then: They crown one wicked one at a feast, drug the wine and set off for the crater.
secret: true
