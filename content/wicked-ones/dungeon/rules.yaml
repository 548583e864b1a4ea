# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The numbers of the dungeon, its minions and its invaders. campaign.yaml can override any of them.
rules:
  dungeon:
    top_tier: 4
    starts_with: [stairway]      # between the entrance and the sanctum
    starting_rooms: [1, 2, 3]    # one of each tier, chosen by the players
    starting_defences: {lock: 1, trick: 1, trap: 1, creature: 1}
    free_themed_rooms: 1         # later ones need special materials
    off_theme_rooms: 1
    top_defence_tier: 3          # locks, tricks and traps
    lairs: 1                     # at tier 0
    lairs_per_tier: 1
    creatures: creature-kinds    # what an empty lair attracts
    creature_traits: [creature-traits, creature-traits]
    shared_supply: 4             # the draws in one, unless the GM says otherwise
    clashing_traits:             # never drawn together
      - [flaming, freezing]
      - [hot, cold]
      - [bright, dim]
      - [silent, noisy]
      - [silent, echoing]
      - [honest, dishonest]
      - [clever, dumb]
      - [generous, greedy]
      - [confident, indecisive]

  minions:
    fewest: 2                    # members of a pack
    most: 5
    actions: [2, 1, 1]
    per_master: 1                # packs for each wicked one
    upgrade_price: 1
    max_morale: 1
    starting_morale: 1
    morale_dice: +1
    bloodied_dice: -1
    bloodied_twice_destroys: true
    summons:                     # for spells of tier 1, 2 and 3
      - {lasts: roll, members: 1}
      - {lasts: scene}
      - {lasts: scene, extra: 3} # an upgrade, or one more action with so many dots

  adventurers:
    hearts: 1                    # at tier 0
    hearts_per_tier: 1
    slashes: 2                   # to a heart
    moves: 3
    hireling_hearts: 1
    hireling_moves: 1            # none if the hireling has a passive
    partial: 1                   # slashes that a mixed defence takes off
    hireling_loot: 0             # loot dice for a hireling taken out
    invasions:                   # for dungeon tiers 0 to 4
      - {adventurers: [0, 0, 0], hirelings: 1}
      - {adventurers: [0, 1, 1], hirelings: 2}
      - {adventurers: [0, 1, 2, 2], hirelings: 2}
      - {adventurers: [2, 2, 3, 3], hirelings: 2}
      - {adventurers: [3, 4, 4, 4], hirelings: 2}
    strengths: {weak: -1, normal: 0, strong: +1}

  invasion:
    starting_dice: 1             # each minion pack's first roll
    pathing_dice: 1
    slashes: 1                   # for each hit
    repeat_dice: -1              # for a kind and name of defence that they have met before
    rerolls_repeat: false        # whether "roll again" already counts as a repeat
    same_target_twice: false
    resting_tier: 3              # they heal on first leaving such a room
    healing: 1
    lock:
      failure: {text: they get it open., spent: true}
      mixed: {text: it holds and they look for another way.}
      success: {text: "it holds, and one of them wastes a move on it.", wastes: one}
      critical: {text: "it holds, and all of them waste a move on it.", wastes: all}
    trick:
      failure: {text: they are not fooled.}
      mixed: {text: it half works.}
      success: {text: they fall for it.}
      critical: {text: it works better than anyone hoped.}
    trap:
      failure: {text: they dodge it or disarm it., spent: true}
      mixed: {text: it hits one of them., hits: 1}
      success: {text: it hits one and keeps going., hits: 1, chooser: players, again: true}
      critical: {text: it hits two and keeps going., hits: 2, chooser: players, again: true}
    creature:
      failure: {text: it is killed or driven off., spent: true, slain: true}
      mixed: {text: it hits one of them and is knocked out., hits: 1, spent: true}
      success: {text: it hits one and fights on., hits: 1, chooser: players, again: true}
      critical: {text: it hits two and fights on., hits: 2, chooser: players, again: true}
