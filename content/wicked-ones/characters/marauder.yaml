# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The marauder and its abilities.
callings:
  marauder:
    name: Marauder
    text: A warrior with a head for battle and no use for fear.
    flashbacks: briefing minions, counting the enemy, making an example of an underling
    best_at: finesse

abilities:
  battlemaster:
    name: Battlemaster
    calling: marauder
    core: true
    text: >-
      For 1 stress, outdo any athlete: cross a whole battlefield, land a throw from absurdly far,
      or meet a crowd of foes as an equal.
    effects: [{cost: 1, when: for a feat of athletics}]
  bulwark:
    name: Bulwark
    calling: marauder
    text: +1d to resist on an ally's behalf. A success gives them +1d to follow it up.
    effects:
      - when: resisting for an ally
        rolls: resistance
        dice: +1
        on_success: [{say: "The ally has +1d to follow it up: --use bulwark."}]
      - {when: following up a resistance made for you, whose: ally, dice: +1}
  cohort:
    name: Cohort
    calling: marauder
    also_for: [doomseeker]
    text: >-
      Your minions are loyal companions, and have one more upgrade free: equipped, a fearless
      mindset, trained or versatile.
    effects: [{upgrades: [companion, mindset], free_upgrade: elite}]
  commander:
    name: Commander
    calling: marauder
    also_for: [doomseeker]
    text: >-
      Give a minion pack +1d for 1 stress, or for a dark heart. You have a defence against minions
      failing.
    effects:
      - {cost: 1, when: urging minions on, by: minions, rolls: [action, resistance], dice: +1}
      - {by: minions, rolls: [action, resistance], lends_heart: true}
      - defence: minions failing
  control:
    name: Control
    calling: marauder
    text: >-
      Resist a melee attack successfully, and you also take the foe's weapon, turn the blow on
      another or shove them where you want.
    effects:
      - when: against a melee attack
        rolls: resistance
        on_success: [{say: "Also take their weapon, turn the blow aside or shove them."}]
  joy-of-battle:
    name: Joy of Battle
    calling: marauder
    text: A critical in a fight earns a dark heart and clears 1 stress.
    effects:
      - when: in a fight
        rolls: [action, resistance]
        on_critical: [{stress: -1, dark_hearts: +1}]
  maniac:
    name: Maniac
    calling: marauder
    text: >-
      +1d for going hard at the risk of your own hide, at the price of not resisting. A critical
      clears 1 stress.
    effects:
      - when: risking your own hide
        going_hard: true
        dice: +1
        no_resisting: true
        on_critical: [{stress: -1}]
  tactician:
    name: Tactician
    calling: marauder
    text: +1d to your opening action after an engagement, and a defence against a plan going awry.
    effects:
      - {when: your first action since the engagement roll, dice: +1}
      - defence: the raid plan going awry
