# yaml-language-server: $schema=../../schemas/zone-pack.json
# Every number and house choice of Zone. Override any of them under `rules:` in campaign.yaml.
rules:
  setup:
    health: 30                # Z1
    money: 1000               # Z1
    most_players: 6           # Z1, house
    different_stalkers: true  # Z1, house
    map: zone
    start: village            # Z3
  decks:                      # Z2, house
    shuffle_used: false       # used cards go to the bottom
    recycle_contracts: true
    copy_trophies: true
    artifact_money: 0         # an empty deck of artifacts gives nothing
  gear:                       # Z4; house, but for one weapon and five grenades
    slots:
      weapon: {holds: 1, group: weapons}
      grenades: {holds: 5, group: weapons}
      helmet: {holds: 1, group: protection}
      suit: {holds: 1, group: protection}
      medkits: {holds: 3, group: healing}
      light: {holds: 1}
      boots: {holds: 1}
      decoy: {holds: 1}
    weapon_slot: weapon
    bare_hands: 1d6-2
    resale_percent: 50
    swap_anywhere: true
  victory:
    elements: 6               # Z5
  express:                    # Z5, house; `zone init --express` turns it on
    enabled: false
    elements: 3
    reputation: {military-base: 1, laboratory: 2}
  bases:
    reputation: {military-base: 3, laboratory: 6}  # Z6
    artifact_percent: {village: 50}                # Z25, house
    rest_percent: 100         # Z10, house
    sell_duplicates: true     # Z25, house
    events: false             # Z9, house
  contracts:
    reputation: 1             # Z8
    required: false           # Z7, house
    draw_on_arrival: false    # Z7, house
    any_order: true           # Z8, house
    abandon_takes_turn: true  # Z7, house
    hand_in_on_arrival: true  # else `zone contract hand-in` does it
  travel:
    steps: 6                  # Z11
    share_hexes: true         # Z11, house
    staying_draws: true       # Z12, house
    being_moved_draws: false  # Z12, house
    trading: false            # Z11, house; the expansion turns it on
  fights:
    artifacts: {green: 0, yellow: 0, red: 1}  # Z18
    medkits: true             # Z10, house
    flee_roll: 1d6            # Z19, house from here on
    flee_needs: {2: 0, 3: 3, 4: 6}  # 2+ from reputation 0, 3+ from 3, 4+ from 6
    flee_fumble: 1
    flee_again: true
    flee_leaves_site: true
    stalemate_retreats: true  # Z20, house
  death:                      # Z21, house
    money_percent: 50
    loses_contract: true
    loses_trophies: true
    loses_gear: false
    loses_artifacts: false
    loses_reputation: false
  sites:
    roll: 1d6                 # Z23
    exits: {green: 8, yellow: 8, red: 8}  # Z23; yellow and red are house
    artifacts: 1              # Z24
    reward_again: false       # Z24, house
  epicentre:
    colour: red               # Z26
    may_flee: false           # Z26
    may_walk_back: true       # Z26, house
