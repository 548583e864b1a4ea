# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The numbers for rolls, harm and characters. A campaign overrides any of them under `rules:`.
rules:
  pool:  # W4
    mixed: 4     # the highest die is at least this: a mixed result
    success: 6   # at least this: a success
    critical: 2  # this many successes: a critical
    empty: 2     # a pool of 0 or less rolls this many dice and keeps the lowest

  action:  # W5, W7
    max_dots: 3
    bargain_dice: 1           # a dark bargain, which stacks with a dark heart
    go_hard_effect: 1         # going hard buys a step of effect...
    go_hard_position: -1      # ...with a step of position
    go_hard_at_deadly: false  # house rule: there is no worse position to pay with
    assist_effect: 1
    max_assists: 1            # house rule
    assist_stress: 0
    team_stress: {failure: 1, mixed: 1, success: 0, critical: 0}  # each for their own result

  clock:  # W8
    sizes: [4, 6, 8]  # the first is the default
    ticks:            # also the slashes on an adventurer's hearts
      strong: {failure: 0, mixed: 2, success: 3, critical: 4}
      default: {failure: 0, mixed: 1, success: 2, critical: 3}
      weak: {failure: 0, mixed: 0, success: 1, critical: 2}
      zero: {failure: 0, mixed: 0, success: 0, critical: 0}  # house rule
    danger: {dominant: 1, default: 2, dire: 3, deadly: 3}    # house rule

  harm:  # W10, W11
    shock_dice: -1
    shock_lasts: roll       # or: recovery
    bloodying_costs: false  # house rule: earlier shock adds no cost to being bloodied
    death_resistible: true

  resistance:  # W12
    stress: {failure: 3, mixed: 2, success: 1, critical: -1}
    same_action: roller  # who may not resist with the action that caused it; or: everyone, nobody

  stress:  # W14-W16
    max: 6
    compel: 1                 # house rule: to hold an impulse back
    flashback: 1              # house rule
    feral_free: action        # how long abilities cost nothing; or: recovery
    stays_full: true          # nothing but recovery clears a full track
    defences_when_full: true  # house rule

  dark_hearts:  # W7, W13-W15
    max: 2
    dice: 1    # for one heart on a roll
    compel: 1  # for following an impulse
    feral: 1   # after the feral act
    knell: 1   # for each ally who watches a death knell

  creation:  # W18
    dots: [3, 2, 2, 1, 1]
    abilities: 1  # besides the core ability
    dark_hearts: 1
    gold: 1       # unless they take a valuable item
    valuables: 1
    tables:       # for a random character
      names: monster-names
      vile_friends: vile-friends
      gear: gear-items
      supply: supply-items

  gear:  # W18, W19
    items: 4
    defence: true    # the gear as a whole is one defence
    supply_items: 3  # on the list
    supply_slots: 2  # to produce them with, each cycle

  gold:  # W19
    max: 3    # the rest goes to the hoard
    price: 1  # house rule: whatever has no stated price

  xp:  # W20-W22
    questions:  # 1 wicked XP for each yes
      - Did you bring the master plan closer?
      - Did you join in someone else's dungeon scene?
      - Did you behave like a monster?
      - Did you find a clever use for gear or supply?
    wicked: 9             # for an ability
    foreign_abilities: 1  # from other callings, and never a core one
    reckless: 3           # for an action dot
    reckless_gain: 1      # on going feral or being bloodied
    reckless_once_a_session: false
    practice: 3           # rolls with no dots, for the first dot
    carry_over: true      # house rule: surplus XP is kept

  spells:  # W25
    action: invoke
    tiers:  # from tier 1 up
      - {dice: 0, stress: 0, mastery: false}
      - {dice: -1, stress: 1, mastery: true}
      - {dice: -2, stress: 1, mastery: true}
