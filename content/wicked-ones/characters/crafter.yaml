# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The crafter and its abilities.
callings:
  crafter:
    name: Crafter
    text: An inventor with more ideas than caution.
    flashbacks: rigging a structure to fail, scrounging parts, cooking up a concoction
    best_at: tinker

abilities:
  ingenuity:
    name: Ingenuity
    calling: crafter
    core: true
    text: >-
      For 1 stress, improvise the impossible: a throwaway gadget from scraps, two concoctions
      merged into one, or a volatile creation that behaves for once.
    effects: [{cost: 1, when: for a feat of invention}]
  brewmaster:
    name: Brewmaster
    calling: crafter
    text: >-
      One more downtime action, for concoctions only. Every batch yields an extra dose, however
      the roll goes.
    effects:
      - downtime_action: brew
      - {downtime: brew, doses: +1}
  creative-frenzy:
    name: Creative Frenzy
    calling: crafter
    text: One more downtime action, for crafting only. Craft successfully and you keep the action.
    effects:
      - downtime_action: craft
      - {downtime: craft, keeps_action: true}
  monster-science:
    name: Monster Science
    calling: crafter
    text: >-
      +1d for going hard with any brew or gadget, at the price of not resisting. A critical
      clears 1 stress.
    effects:
      - when: with a concoction or contraption
        going_hard: true
        dice: +1
        no_resisting: true
        on_critical: [{stress: -1}]
  pride:
    name: Pride
    calling: crafter
    text: Anyone's critical with your handiwork earns you a dark heart.
    effects:
      - when: with your handiwork
        whose: any
        rolls: [action, resistance]
        on_critical: [{dark_hearts: +1}]
  prototype:
    name: Prototype
    calling: crafter
    text: >-
      One tier 2 or 3 contraption works while its clock is still unfilled, and each dire roll with
      it is a tick. Once it is finished, begin another.
    effects:
      - when: on a dire roll with it
        clock: {size: 4, full: The contraption is finished. Begin another.}
      - way: tier-3
        when: on a dire roll with one of tier 3
        clock: {size: 8, full: The contraption is finished. Begin another.}
  scrutiny:
    name: Scrutiny
    calling: crafter
    also_for: [doomseeker]
    text: For 1 stress, declare a weak point in a building or machine in sight. +1d to exploit it.
    effects: [{cost: 1, when: exploiting a weak point that you declare, dice: +1}]
  signature-elixir:
    name: Signature Elixir
    calling: crafter
    text: Name one tier 2 concoction. It is a steady supply, with two supply slots of its own.
    effects:
      - {uses: 2, when: producing a dose}
      - pick: {name: elixir}
      - steady_supply: ["{elixir}"]
