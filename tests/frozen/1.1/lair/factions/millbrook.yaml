# yaml-language-server: $schema=../schemas/factions.json
name: Millbrook
tier: 1
alignment: light
text: A fat village with a mill, a dam and one rusty halberd. Well fed, nosy, slow to anger.
notes: >-
  Nobody here has seen a monster. After the first raid they all have, and it was enormous.
  [[Hob Tanner]] pays for things and [[Sergeant Bunce]] is sent to do them.
clocks: [raise-a-militia, hire-a-hero]
