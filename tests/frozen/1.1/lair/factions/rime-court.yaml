# yaml-language-server: $schema=../schemas/factions.json
name: Rime Court
tier: 4
alignment: dark
text: Frost spirits who took the crater when it cooled. Courteous, idle, without mercy.
notes: >-
  They have the most to lose from a fire, and are the last to notice anything. They cannot break a
  promise made on ice.
clocks: [freeze-the-river, collect-a-warm-heart]
