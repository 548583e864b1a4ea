# yaml-language-server: $schema=../schemas/decks.json
source: contracts
players: 3
draw:
  - kiln-core
  - field-trial
  - saw-blade
  - bearings
  - last-bus
  - white-wheat
  - chapel-bell
  - silo-six
  - healing-mud
  - clean-filter
  - letters-home
  - blasting-caps
  - tower-water
  - water-samples
  - pressure-gauge
  - patient-files
  - tree-rings
  - duty-officer
  - lost-property
  - launch-key
  - mill-brake
  - camp-bugle
  - night-shift
  - millers-ledger
  - tower-lamp
  - radar-tapes
  - quarry-depth
  - parish-register
  - garrison-post
  - grey-statue
  - deep-ore
discard: []
hands:
  ann:
    - tower-stairs
    - spare-parts
    - lost-patrol
  bob:
    - warm-flour
    - high-ground
    - grand-tour
  cy:
    - school-run
    - harvest
