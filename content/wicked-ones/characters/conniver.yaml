# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The conniver and its abilities.
callings:
  conniver:
    name: Conniver
    text: A schemer for whom friends and foes alike are pieces on a board.
    flashbacks: pulling someone's strings, laying a fallback plan, digging up information
    best_at: trick

abilities:
  strings:
    name: Strings
    calling: conniver
    core: true
    text: >-
      For 1 stress, an ally who has just failed recalls what you told them and rolls again. Their
      success earns you a dark heart.
    effects:
      - cost: 1
        when: an ally rolls a failure again
        whose: ally
        rolls: [action, resistance]
        reroll: true
        on_success: [{dark_hearts: +1}]
  intuition:
    name: Intuition
    calling: conniver
    text: For 1 stress, declare what someone is feeling, within reason. +1d to play on it.
    effects: [{cost: 1, when: playing on a feeling that you declare, dice: +1}]
  masterful-liar:
    name: Masterful Liar
    calling: conniver
    text: +1d for going hard on a lie. A success earns a dark heart.
    effects:
      - {when: telling a lie, going_hard: true, dice: +1, on_success: [{dark_hearts: +1}]}
  missed-a-spot:
    name: Missed a Spot
    calling: conniver
    text: Your fault-finding is worth two ticks each downtime, shared among allies' projects.
    effects: [{project_ticks: 2}]
  opportunist:
    name: Opportunist
    calling: conniver
    text: +1d to act in the moment after an ally's resistance has failed.
    effects: [{when: an ally has just failed to resist, dice: +1}]
  tongues:
    name: Tongues
    calling: conniver
    text: Surface folk understand you, though your Light Tongue is thick with growls.
    tags: [light-tongue]
    effects: [{speaks: Light Tongue}]
  weaving-the-web:
    name: Weaving the Web
    calling: conniver
    also_for: [doomseeker]
    text: >-
      One more downtime action, for contacts only. Success with a contact, in downtime or in a
      flashback, earns a dark heart.
    effects:
      - downtime_action: contact
      - {downtime: contact, on_success: [{dark_hearts: +1}]}
      - {when: meeting a contact in a flashback, on_success: [{dark_hearts: +1}]}
  wordplay:
    name: Wordplay
    calling: conniver
    text: >-
      Resist successfully with Banter, Threaten or Trick, and you also shift the blame, sow a false
      belief or learn a secret.
    effects:
      - rolls: resistance
        action: [banter, threaten, trick]
        on_success: [{say: "Also shift the blame, sow a false belief or learn a secret."}]
