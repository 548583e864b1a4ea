# yaml-language-server: $schema=schemas/turn.json
seats:
  - ann
  - bob
  - cy
round: 7
seat: ann
phase: fight
fight:
  monster: yellowbreast-chick
  colour: green
  health: 4
  ambush: false
  begun: false
  then: []
table: false
