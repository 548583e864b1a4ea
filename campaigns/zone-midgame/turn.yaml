# yaml-language-server: $schema=schemas/turn.json
seats:
  - ann
  - bob
  - cy
round: 17
seat: ann
phase: start
table: false
