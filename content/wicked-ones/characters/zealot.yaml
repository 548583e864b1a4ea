# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The zealot and its abilities.
callings:
  zealot:
    name: Zealot
    text: A dark god's true believer, and the channel of its will.
    flashbacks: questioning heretics, offering a sacrifice, instructing the faithful
    best_at: invoke

states:
  forsaken:
    name: Forsaken
    since: 1.1.0
    text: You have only tier 1 spells until you atone.
    effects: [{rolls: spell, top_spell: 1}]

abilities:
  channeling:
    name: Channeling
    aliases: [channelling]
    calling: zealot
    core: true
    text: >-
      Serve one god, whose two domains are your magic paths. Their tier 2 and 3 spells cost 1
      stress each. Refuse your god's compel, and you are forsaken until you atone.
    effects:
      - magic: channeling
      - {way: forsaken, when: you have refused your god's compel, state: forsaken}
      - {way: atone, if: {has: forsaken}, cure: forsaken}
  acolytes:
    name: Acolytes
    calling: zealot
    text: Your minions are zealous companions, who work on a ritual unpaid every downtime.
    effects:
      - upgrades: [companion, mindset]
      - {downtime_action: incant, by: minions}
  defiler:
    name: Defiler
    calling: zealot
    text: >-
      Keep a clock of 4, and tick it whenever you ruin something holy or lovely that your god
      hates. Each time it fills, a tier 2 ritual takes hold on the spot.
    effects:
      - when: ruining what your god hates
        clock: {size: 4, full: A tier 2 ritual takes hold here and now.}
  fervent-aura:
    name: Fervent Aura
    calling: zealot
    text: >-
      A minion at hand can be bloodied or killed in your place. A pack that dies so gets a last
      action, and you earn a dark heart.
    effects:
      - {when: a pack dies in your place, dark_hearts: +1}
      - way: bloodied
        to: pack
        bloody: true
        then:
          - {to: holder, mend: consequence}
          - {if: {bloodied: false}, then: [{to: holder, dark_hearts: +1}]}  # it was once already
      - way: killed
        to: pack
        destroy: true
        then: [{to: holder, mend: consequence, dark_hearts: +1}]
  inquisitor:
    name: Inquisitor
    calling: zealot
    text: >-
      One more downtime action, for torture only. Successful torture earns a dark heart and twice
      the information.
    effects:
      - downtime_action: torture
      - downtime: torture
        on_success: [{dark_hearts: +1, say: The prisoner gives up twice as much.}]
  rebuke:
    name: Rebuke
    calling: zealot
    text: >-
      After resisting successfully, +1d to answer the offender at once. A critical also leaves them
      afraid or doubting.
    effects:
      - rolls: resistance
        on_success: [{say: "+1d to answer the offender at once: --use rebuke."}]
        on_critical: [{say: "They are also left afraid, or doubting their cause."}]
      - {when: answering someone you have just resisted, dice: +1}
  smite:
    name: Smite
    calling: zealot
    text: >-
      One unholy weapon is your focus. After a successful attack with it, 1 stress lays a tier 1
      spell on the victim with no roll.
    effects:
      - {cost: 1, when: after a successful attack with the weapon}
      - pick: {name: weapon}
  unholy-rituals:
    name: Unholy Rituals
    calling: zealot
    text: One more downtime action, for rituals only. Success at a ritual earns a dark heart.
    effects:
      - downtime_action: incant
      - {downtime: incant, on_success: [{dark_hearts: +1}]}
