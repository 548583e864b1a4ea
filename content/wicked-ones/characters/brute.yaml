# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The brute and its abilities.
callings:
  brute:
    name: Brute
    text: A brawler who gets things done by size and fright.
    flashbacks: roughing up a captive, leaning on someone, laying hands on the right weapon
    best_at: smash

abilities:
  rage:
    name: Rage
    calling: brute
    core: true
    text: >-
      For 1 stress, do something that should be beyond any muscle: tear a gate from its posts, or
      meet a giant as an equal.
    effects: [{cost: 1, when: for a feat of strength}]
  assault:
    name: Assault
    calling: brute
    text: A success in melee also hits a second foe, ruins a shield or armour, or hurls the target.
    effects:
      - when: in melee
        on_success: [{say: "Also hit a second foe, ruin a shield or armour, or hurl the target."}]
  fury:
    name: Fury
    calling: brute
    text: +1d to strike straight back after being hurt or shamed. A critical clears 1 stress.
    effects:
      - {when: striking straight back, dice: +1, on_critical: [{stress: -1}]}
  living-weapon:
    name: Living Weapon
    calling: brute
    also_for: [facestealer]
    text: >-
      You need no weapon but yourself. Pick two edges for your body from concealed, grappling,
      longreach, pulverizing, ranged and terrifying.
    effects:
      - pick:
          name: edges
          count: 2
          options: [concealed, grappling, longreach, pulverizing, ranged, terrifying]
  menace:
    name: Menace
    calling: brute
    text: +1d for going hard to cow or shame someone. A critical clears 1 stress.
    effects:
      - {when: cowing or shaming someone, going_hard: true, dice: +1, on_critical: [{stress: -1}]}
  pack-mule:
    name: Pack Mule
    calling: brute
    text: Two more items of gear, which are a defence of their own, and one more supply slot.
    effects: [{gear_slots: +2, supply_slots: +1, defence: whatever the extra gear would stop}]
  rawhide:
    name: Rawhide
    calling: brute
    text: Against bodily attacks, resist with +1d and for 1 stress less.
    effects:
      - {when: against a bodily attack, rolls: resistance, dice: +1, stress_cost: {resistance: -1}}
  taskmaster:
    name: Taskmaster
    calling: brute
    text: One more downtime action, to recruit. Or give it up, and minions work once unpaid.
    effects: [{downtime_action: recruit, or_unpaid: true}]
