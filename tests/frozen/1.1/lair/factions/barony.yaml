# yaml-language-server: $schema=../schemas/factions.json
name: Barony
tier: 3
alignment: light
text: >-
  [[Baroness Ilse]] holds the pass and taxes both directions. Orderly, grasping, well armed.
notes: >-
  The treasury is empty: it all goes to the [[Deep Guild]], as the fee for keeping the mountain out.
clocks: [wall-the-pass, seize-the-abbeys-silver]
