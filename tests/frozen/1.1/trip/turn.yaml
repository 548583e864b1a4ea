# yaml-language-server: $schema=schemas/turn.json
seats:
  - ann
  - bob
  - cy
  - di
round: 1
seat: bob
phase: start
table: false
choices:
  - card: events/toll-bridge
    holder: bob
    who: bob
    left:
      - effect: 0
        word: choose
        by: bob
        to: bob
    facts:
      heading: 7,10
agenda:
  - do: meet
  - do: finish
