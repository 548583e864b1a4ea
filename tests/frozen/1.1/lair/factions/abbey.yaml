# yaml-language-server: $schema=../schemas/factions.json
name: Abbey
tier: 2
alignment: light
text: Forty monks, a famous bell and a great deal of silver. Punctual, rich, closed to visitors.
notes: >-
  [[Prior Jocelyn]] will pay well to keep the abbot's secret. Few of the monks know why the bell is
  rung.
clocks: [bless-the-mountain, cast-a-second-bell]
