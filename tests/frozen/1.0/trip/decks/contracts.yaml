# yaml-language-server: $schema=../schemas/decks.json
source: contracts
players: 3
draw:
  - warm-flour
  - water-samples
  - silo-six
  - last-bus
  - deep-ore
  - field-trial
  - mill-brake
  - parish-register
  - spare-parts
  - garrison-post
  - letters-home
  - blasting-caps
  - bearings
  - clean-filter
  - quarry-depth
  - camp-bugle
  - night-shift
  - lost-patrol
  - tower-lamp
  - saw-blade
  - tree-rings
  - healing-mud
  - high-ground
  - millers-ledger
  - school-run
  - launch-key
  - open-the-sluice
  - tower-water
  - grey-statue
  - white-wheat
  - lost-property
  - tower-stairs
  - kiln-core
  - harvest
  - patient-files
  - duty-officer
discard: []
hands:
  cy:
    - pressure-gauge
    - grand-tour
  ann:
    - radar-tapes
  bob:
    - chapel-bell
