# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The doomseeker, a primal monster (W36, W40-W42). Five abilities of other callings are also for it.
callings:
  doomseeker:
    name: Doomseeker
    since: 1.1.0
    text: A primal monster of many eyes, which guarded a dungeon for ages and trusts nobody.
    flashbacks: laying a trap, dealing with inferiors, preparing underlings
    best_at: scan
    rare: true
    lacks: [race, gear]
    impulse: paranoid
    dots: [3, 2, 2, 1, 1, 1]  # house rule
    own_dots: [3, 2, 2, 2, 2, 1, 1, 1, 1]
    starting_abilities: 0
    dot_xp: Guardian XP

actions:
  bewitchment-ray:
    name: Bewitchment Ray
    since: 1.1.0
    attribute: guts
    calling: doomseeker
    casts: 2
    text: The target does you a service.
  death-ray:
    name: Death Ray
    since: 1.1.0
    attribute: guts
    calling: doomseeker
    casts: 2
    text: Rots whatever lives.
  fear-ray:
    name: Fear Ray
    since: 1.1.0
    attribute: guts
    calling: doomseeker
    casts: 2
    text: Sends the target into a panic.
  null-magic-ray:
    name: Null-Magic Ray
    since: 1.1.0
    attribute: guts
    calling: doomseeker
    casts: 2
    text: No magic works in one small spot.
  paralysis-ray:
    name: Paralysis Ray
    since: 1.1.0
    attribute: guts
    calling: doomseeker
    casts: 2
    text: Freezes the target for a moment.
  telekinesis-ray:
    name: Telekinesis Ray
    since: 1.1.0
    attribute: guts
    calling: doomseeker
    casts: 2
    text: Shifts anything solid and lifeless.
  time-ray:
    name: Time Ray
    since: 1.1.0
    attribute: guts
    calling: doomseeker
    casts: 2
    text: Hurries or slows all in a bubble.
  transmogrification-ray:
    name: Transmogrification Ray
    since: 1.1.0
    attribute: guts
    calling: doomseeker
    casts: 2
    text: Gives an object a new shape.
  vision-ray:
    name: Vision Ray
    since: 1.1.0
    attribute: guts
    calling: doomseeker
    casts: 2
    text: Sees through walls, or far away.

states:
  rattled: {name: Rattled, since: 1.1.0, lasts: session, text: no Guardian XP}

abilities:
  eye-rays:
    name: Eye Rays
    since: 1.1.0
    calling: doomseeker
    core: true
    text: >-
      Your nine rays are actions under Guts. Roll one to cast with it: tier 1 is
      free, tier 2 has -1d and costs 1 stress, and there is no tier 3.
  bizarre-body:
    name: Bizarre Body
    since: 1.1.0
    calling: doomseeker
    core: true
    text: You float, and your bite is a weapon. You have supply, but no gear to defend you.
  paranoia:
    name: Paranoia
    since: 1.1.0
    calling: doomseeker
    core: true
    text: Away from the dungeon, as on any raid, holding your impulse back costs 2 stress.
    effects:
      - {rolls: compel, if: {in: raid}, stress_cost: {compel: +1}}
      - {when: away from the dungeon, rolls: compel, if: {not: {in: raid}}, stress_cost: {compel: +1}}
  overseer:
    name: Overseer
    since: 1.1.0
    calling: doomseeker
    core: true
    text: >-
      You warned your minions, so they can resist with their own dots while the stress is yours.
      One more downtime action, to recruit.
    effects:
      - when: your minions resist
        rolls: resistance
        if: {minions: {}}
        rating: {each: minion_dice}
      - downtime_action: recruit
  meticulous:
    name: Meticulous
    since: 1.1.0
    calling: doomseeker
    core: true
    text: A success in a flashback earns a dark heart, and gives an ally +1d to follow it up.
    effects:
      - rolls: flashback
        on_success: [{dark_hearts: +1}, {to: ally, dice: +1, lasts: roll}]
  support:
    name: Support
    since: 1.1.0
    calling: doomseeker
    core: true
    text: >-
      Your dark heart adds a die to an ally's roll after it has fallen. You pay only if it is a
      failure or a mixed result.
    effects:
      - when: to add a die if it falls short, for a dark heart
        whose: ally
        rolls: [action, resistance]
        on_dice: [{if: {outcome: [failure, mixed]}, cost: {dark_hearts: 1}, add_dice: 1}]
  guardian:
    name: Guardian
    since: 1.1.0
    calling: doomseeker
    core: true
    text: >-
      You earn no reckless XP, but 1 Guardian XP for a session in which you neither went feral nor
      were bloodied. It buys dots in the same way, in rays too.
    effects:
      - {trigger: feral, if: {in: session}, state: rattled}
      - {trigger: bloodied, if: {in: session}, state: rattled}
      - {trigger: session-end, if: {not: {has: rattled}}, reckless_xp: 1}
