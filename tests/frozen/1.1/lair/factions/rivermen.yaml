# yaml-language-server: $schema=../schemas/factions.json
name: Rivermen
tier: 1
alignment: neutral
text: Bargees who carry anything and remember nothing. Cheap, clannish, everywhere by morning.
notes: >-
  The easiest allies in the valley, until the wicked ones touch [[Cinder Dam]] and the barges run
  aground.
clocks: [dodge-the-toll, sell-the-way-to-the-dungeon]
