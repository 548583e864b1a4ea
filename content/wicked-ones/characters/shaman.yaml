# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The shaman and its abilities.
callings:
  shaman:
    name: Shaman
    text: A witch who keeps company with spirits and nurses every grudge.
    flashbacks: dealing with spirits or beasts, tending a brew, spreading dread
    best_at: invoke

states:
  beast-shape:
    name: Beast shape
    since: 1.1.0
    lasts: scene
    effects: [{borrows: beast-gift}]

abilities:
  witchcraft:
    name: Witchcraft
    calling: shaman
    core: true
    text: Master one path of witchcraft. Its tier 2 and 3 spells cost 1 stress each.
    effects: [{magic: witchcraft}]
  beastform:
    name: Beastform
    calling: shaman
    text: >-
      For 1 stress, become a beast that you design once. It trades the dots of two actions, has a
      second impulse, and has a primal ability or one from another calling.
    effects:
      - {cost: 1, when: changing shape, rolls: [], state: beast-shape}
      - {when: while you are the beast, rolls: [action, resistance], swaps: true}
      - {way: end, cure: beast-shape}
      - pick: {name: beast-urge, among: impulses}
      - pick: {name: beast-gift, options: [primal], among: abilities}
  bonded-spirit:
    name: Bonded Spirit
    calling: shaman
    text: >-
      Your minions are a companion spirit, or several. Pick two powers, each good once a cycle:
      turning unseen, taking solid form, riding a weak mind, telling of the past.
    effects:
      - {upgrades: companion, only_pack: true}
      - pick: {name: powers, count: 2, options: [unseen, solid, riding, telling]}
      - {way: unseen, uses: 1, if: {picked: {powers: unseen}}, say: The spirit fades from sight.}
      - {way: solid, uses: 1, if: {picked: {powers: solid}}, say: The spirit takes solid form.}
      - {way: riding, uses: 1, if: {picked: {powers: riding}}, say: The spirit rides a weak mind.}
      - {way: telling, uses: 1, if: {picked: {powers: telling}}, say: The spirit tells of the past.}
      - uses: 2
        when: the spirit uses a power that you have yet to pick
        if:
          not:
            any:
              - picked: {powers: unseen}
              - picked: {powers: solid}
              - picked: {powers: riding}
              - picked: {powers: telling}
  spirit-whispers:
    name: Spirit Whispers
    calling: shaman
    text: >-
      Each successful resistance earns an answer or a secret about what is going on. You have a
      defence against deceit and stealth.
    effects:
      - rolls: resistance
        on_success: [{say: "The spirits answer one question on all this, or tell a secret."}]
      - defence: deceit and stealth
  terror:
    name: Terror
    calling: shaman
    text: For 1 stress, declare what someone dreads most. +1d to prey on it.
    effects: [{cost: 1, when: preying on a dread that you declare, dice: +1}]
  weaving:
    name: Weaving
    calling: shaman
    text: After a successful spell, +1d to follow it up with another action.
    effects:
      - {rolls: spell, on_success: [{say: "+1d to follow up with another action: --use weaving."}]}
      - {when: following up a successful spell with another action, dice: +1}
  wild-brews:
    name: Wild Brews
    calling: shaman
    text: One more downtime action, for potions only. No witchcraft potion is beyond you.
    effects: [{downtime_action: brew}]
  wrath:
    name: Wrath
    calling: shaman
    text: A spell cast straight after resisting has +1d and costs no stress.
    effects: [{when: straight after resisting, rolls: spell, dice: +1, stress_cost: {spell: -1}}]
