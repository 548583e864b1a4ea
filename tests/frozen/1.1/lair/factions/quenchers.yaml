# yaml-language-server: $schema=../schemas/factions.json
name: Quenchers
tier: 3
alignment: light
text: Knights sworn to put out every wicked fire. Zealous, damp, short of work.
notes: >-
  Three centuries without an eruption have made them a joke. They need a villain, and
  [[Marshal Wetherby]] would let a small one grow.
clocks: [trace-the-smoke, flood-the-mountain]
