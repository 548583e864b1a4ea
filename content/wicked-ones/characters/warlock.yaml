# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The warlock and its abilities.
callings:
  warlock:
    name: Warlock
    text: A mage who will risk anything for a little more power.
    flashbacks: studying forbidden lore, bargaining with dark powers, enchanting an item
    best_at: invoke

states:
  familiar-gone:
    name: Familiar gone
    since: 1.1.0
    text: It was bloodied.
    lasts: cycle
  shapeless:
    name: Shapeless
    since: 1.1.0
    text: Roll Invoke for what the shape does best.
    lasts: scene

counters:
  soul: {name: Soul, since: 1.1.0, max: 1}

abilities:
  sorcery:
    name: Sorcery
    calling: warlock
    core: true
    text: Master one path of sorcery. Its tier 2 and 3 spells cost 1 stress each.
    effects: [{magic: sorcery}]
  artificer:
    name: Artificer
    calling: warlock
    text: >-
      One more downtime action, only for the rituals that make magic items. Those have one
      requirement fewer.
    effects:
      - downtime_action: incant
      - {when: making a magic item, downtime: incant, requirements: -1}
  counterspell:
    name: Counterspell
    calling: warlock
    text: >-
      Resist magic successfully, and you also drink it in to clear 1 stress, send it back, or
      declare an oddity in the caster's power.
    effects:
      - rolls: resistance
        on_success: [{say: "If that was magic, drink it in, send it back or declare an oddity."}]
      - {when: drinking in magic that you have resisted, rolls: [], stress: -1}
  familiar:
    name: Familiar
    calling: warlock
    text: >-
      A cat-sized creature shares your thoughts when near. It rolls your Invoke for two actions of
      your choice and 0d for the rest; bloodied, it is gone until recovery. For 1 stress it casts
      a tier 1 spell for you.
    effects:
      - {cost: 1, when: the creature casts for you, rolls: spell, if: {not: {has: familiar-gone}}}
      - when: the creature acts
        if: {action_picked: talents, not: {has: familiar-gone}}
        rolls_as: invoke
      - {when: the creature acts, if: {not: {has: familiar-gone}}, rating: 0}
      - {way: bloodied, state: familiar-gone, mend: consequence}
      - pick: {name: talents, count: 2, among: actions}
  grand-sorcery:
    name: Grand Sorcery
    calling: warlock
    text: Master a second path of sorcery. One focus serves you for all of them.
    effects: [{magic: sorcery}]
  overload:
    name: Overload
    calling: warlock
    text: >-
      +1d for going hard with a spell, at the price of not resisting. A critical clears 1 stress.
    effects:
      - {rolls: spell, going_hard: true, dice: +1, no_resisting: true, on_critical: [{stress: -1}]}
  reaper:
    name: Reaper
    calling: warlock
    text: >-
      Kill with a weapon and you keep the soul, one at most. Burn it for a spell with +1d that
      costs no stress.
    effects:
      - when: burning a soul
        rolls: spell
        cost: {counter: {soul: 1}}
        advisory: true
        dice: +1
        stress_cost: {spell: -1}
      - {way: reap, when: you have killed with a weapon, counter: {soul: +1}}
  vile-form:
    name: Vile Form
    calling: warlock
    text: >-
      For 1 stress, briefly become something shapeless that you design once, such as smoke or
      flies. You share its strengths and frailties, and roll Invoke for what it does best.
    effects:
      - {cost: 1, when: losing your shape, state: shapeless}
      - {way: end, cure: shapeless}
      - pick: {name: shape}
      - pick: {name: strengths}
      - pick: {name: frailties}
