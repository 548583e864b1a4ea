# yaml-language-server: $schema=../schemas/factions.json
name: Deep Guild
tier: 4
alignment: neutral
text: The dwarves who put the mountain out, and who keep the key. Patient, exact, never unpaid.
notes: >-
  They have no quarrel with monsters, only a contract. Prove that the [[Barony]] has broken it and
  they may stand aside.
clocks: [inspect-the-flues, brick-up-the-furnace]
