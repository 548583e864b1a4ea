# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The braineater, a primal monster (W36-W39).
callings:
  braineater:
    name: Braineater
    since: 1.1.0
    text: A primal monster with a mighty mind, which it keeps up by dining on other people's.
    flashbacks: tormenting a captive, finding an easy brain, planting a thought
    best_at: scan
    rare: true
    lacks: [race]
    lacks_actions: [invoke]
    dots: [2, 1, 1, 1]      # house rule, as are the next two lines
    own_dots: [3, 2, 1, 1]
    starting_abilities: 0

actions:
  deception:
    name: Deception
    since: 1.1.0
    aliases: [deceive]
    attribute: guts
    calling: braineater
    casts: 3
    text: Plant a false belief.
  domination:
    name: Domination
    since: 1.1.0
    aliases: [dominate]
    attribute: guts
    calling: braineater
    casts: 3
    text: Be obeyed.
  telekinesis:
    name: Telekinesis
    since: 1.1.0
    aliases: [control]
    attribute: guts
    calling: braineater
    casts: 3
    text: Move things by thought.
  telepathy:
    name: Telepathy
    since: 1.1.0
    aliases: [read]
    attribute: guts
    calling: braineater
    casts: 3
    text: Read thoughts and memories.

states:
  unfed: {name: Unfed, since: 1.1.0, text: feed before recovery or be bloodied}

abilities:
  psionics:
    name: Psionics
    since: 1.1.0
    calling: braineater
    core: true
    text: >-
      Your four disciplines are actions under Guts. Roll one to cast with it: tier 2
      has -1d and tier 3 -2d, and each costs 1 stress.
  feasting:
    name: Feasting
    since: 1.1.0
    calling: braineater
    core: true
    text: >-
      Recovery leaves your stress as it is. Eat the brain of someone alive, clever and helpless, in
      any scene and with your guard down. A weak one puts stress at 3, up or down. A delicious one,
      from a worthy foe or a full life, puts it at 0.
    effects:
      - keeps_stress: true
      - when: feeding
        cure: unfed
        choose: {weak: [{set_stress: 3}], delicious: [{set_stress: 0}]}
  hunger:
    name: Hunger
    since: 1.1.0
    calling: braineater
    core: true
    text: Go a whole cycle without a brain, and you come out of recovery bloodied.
    effects:
      - {trigger: recovery, if: {has: unfed}, bloody: true, else: [{state: unfed}]}

  # Masteries. House rule: each is bought as an ability is.
  mind-blur:
    name: Mind Blur
    since: 1.1.0
    calling: braineater
    needs_dots: {deception: 3}
    text: >-
      Deception 3. For 1 stress, those who have not noticed you cannot, for a little while. It is
      far harder on anyone who has caught you at it.
    effects: [{cost: 1, when: slipping from notice}]
  devious-intent:
    name: Devious Intent
    since: 1.1.0
    calling: braineater
    needs_dots: {deception: 3}
    text: >-
      Deception 3. A critical with it earns a dark heart. For 1 stress, its failure is a mixed
      result; you pay only if it fails.
    effects:
      - {action: deception, on_critical: [{dark_hearts: +1}]}
      - when: to turn a failure into a mixed result, for 1 stress
        action: deception
        on_dice: [{if: {outcome: failure}, cost: {stress: 1}, outcome: mixed}]
  thrall:
    name: Thrall
    since: 1.1.0
    calling: braineater
    needs_dots: {domination: 3}
    text: >-
      Domination 3. By a tier 1 ritual, a beaten adventurer becomes your minions: a loyal companion
      with one more action, rated at their tier, and one calling's ability, whose stress you pay.
    effects:
      - {upgrades: [companion, mindset], only_pack: true}
      - {cost: 1, when: the thrall uses their ability}
  null-field:
    name: Null Field
    since: 1.1.0
    calling: braineater
    needs_dots: {domination: 3}
    text: >-
      Domination 3. For 1 stress, raise a glassy globe in which magic dies and stings whoever tries
      it. A blow shatters it, and so does your mind wandering.
    effects: [{cost: 1, when: raising the field}]
  levitation:
    name: Levitation
    since: 1.1.0
    calling: braineater
    needs_dots: {telekinesis: 3}
    text: Telekinesis 3. Hover whenever you like. For 1 stress, fly fast for a short way.
    effects: [{cost: 1, when: flying}]
  warding:
    name: Warding
    since: 1.1.0
    calling: braineater
    needs_dots: {telekinesis: 3}
    text: Telekinesis 3. For 1 stress, stop a bodily attack outright, as a defence would.
    effects: [{cost: 1, when: against a bodily attack, mend: consequence}]
  awareness:
    name: Awareness
    since: 1.1.0
    calling: braineater
    needs_dots: {telepathy: 3}
    text: >-
      Telepathy 3. Nothing alive surprises you, and you may always go first. For 1 stress, the GM
      tells you a secret of someone whom you have just met.
    effects: [{cost: 1, when: on first meeting someone}]
  prescience:
    name: Prescience
    since: 1.1.0
    calling: braineater
    needs_dots: {telepathy: 3}
    text: >-
      Telepathy 3. Adventurers have -1d to defend against your disciplines, and you have +1d to
      resist their offensive moves.
    effects:
      - {action: [deception, domination, telekinesis, telepathy], foe_dice: -1}
      - {when: against an adventurer's offensive move, rolls: resistance, dice: +1}
