# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The facestealer, a primal monster (W36, W43, W44). Living Weapon is also for it.
callings:
  facestealer:
    name: Facestealer
    since: 1.1.0
    text: A primal monster that lives among its hunters by wearing their neighbours.
    flashbacks: taking a face, daily life in one, hiding the evidence
    best_at: trick
    rare: true
    lacks: [race, impulse, gear]
    starting_abilities: 0
    effects: [{supply_items: +3}]  # house rule

counters:
  stolen-faces: {name: Stolen faces, since: 1.1.0, max: 3}

states:
  wearing-first: {name: Disguise 1, since: 1.1.0, text: the first face, tags: [worn-face]}
  wearing-second: {name: Disguise 2, since: 1.1.0, text: the second face, tags: [worn-face]}
  wearing-third: {name: Disguise 3, since: 1.1.0, text: the third face, tags: [worn-face]}
  grafted-first: {name: Graft 1, since: 1.1.0, text: the first face, tags: [grafted-face]}
  grafted-second: {name: Graft 2, since: 1.1.0, text: the second face, tags: [grafted-face]}
  grafted-third: {name: Graft 3, since: 1.1.0, text: the third face, tags: [grafted-face]}

abilities:
  shapeshifting:
    name: Shapeshifting
    since: 1.1.0
    calling: facestealer
    core: true
    text: >-
      For 1 stress, briefly take the looks, voice and clothes of a humanoid in sight, but nothing
      that they carry.
    effects: [{cost: 1, when: copying someone in sight}]
  face-theft:
    name: Face Theft
    since: 1.1.0
    calling: facestealer
    core: true
    text: >-
      For 1 stress, peel a face from a humanoid who is alive and helpless. You keep three, and a new
      one may take the place of one that is not grafted.
    effects:
      - cost: 1
        when: taking a face
        if:
          any: [{not: {has: grafted-first}}, {not: {has: grafted-second}}, {not: {has: grafted-third}}]
        then:
          - if: {counter: {stolen-faces: {below: 3}}}
            then:
              - {if: {counter: {stolen-faces: 0}}, write: first face}
              - {if: {counter: {stolen-faces: 1}}, write: second face}
              - {if: {counter: {stolen-faces: 2}}, write: third face}
              - counter: {stolen-faces: +1}
            else:
              - choose:
                  first: [{if: {not: {has: grafted-first}}, cure: wearing-first, write: first face}]
                  second: [{if: {not: {has: grafted-second}}, cure: wearing-second, write: second face}]
                  third: [{if: {not: {has: grafted-third}}, cure: wearing-third, write: third face}]
  faces:
    name: Faces
    since: 1.1.0
    calling: facestealer
    core: true
    text: Put on a stolen face, for nothing and for as long as you like. You speak its tongue.
    effects:
      - when: changing your face
        cure: worn-face
        choose:
          first: [{if: {counter: {stolen-faces: {at_least: 1}}}, state: wearing-first}]
          second: [{if: {counter: {stolen-faces: {at_least: 2}}}, state: wearing-second}]
          third: [{if: {counter: {stolen-faces: {at_least: 3}}}, state: wearing-third}]
          own: []
  grafting:
    name: Grafting
    since: 1.1.0
    calling: facestealer
    core: true
    text: >-
      Go feral in a stolen face, and it is yours for good. Holding back its compel costs 2 stress,
      even while you are not wearing it.
    effects:
      - {trigger: feral, if: {has: wearing-first}, state: grafted-first}
      - {trigger: feral, if: {has: wearing-second}, state: grafted-second}
      - {trigger: feral, if: {has: wearing-third}, state: grafted-third}
      - rolls: compel
        if: &in-a-grafted-face
          any:
            - {has: wearing-first, self: {has: grafted-first}}
            - {has: wearing-second, self: {has: grafted-second}}
            - {has: wearing-third, self: {has: grafted-third}}
        stress_cost: {compel: +1}
      - when: a grafted face that you are not wearing compels you
        rolls: compel
        if: {has: grafted-face, not: *in-a-grafted-face}
        stress_cost: {compel: +1}
  voices:
    name: Voices
    since: 1.1.0
    calling: facestealer
    core: true
    text: You have no dark impulse. It is your faces that compel you.
  hunted:
    name: Hunted
    since: 1.1.0
    calling: facestealer
    core: true
    text: If your cover is blown and you leave it so, the GM may pocket minor blowback.
  mindspeak:
    name: Mindspeak
    since: 1.1.0
    calling: facestealer
    core: true
    text: Speak into the mind of anyone in sight. They know that it is you, and cannot answer.
  dramatic-reveal:
    name: Dramatic Reveal
    since: 1.1.0
    calling: facestealer
    text: +1d to act in the moment after you show what you really are.
    effects: [{when: you have just shown your true form, dice: +1, cure: worn-face}]
  embodiment:
    name: Embodiment
    since: 1.1.0
    calling: facestealer
    text: >-
      Each face has a knack for one action. In that face you have at least 2 dots in it, and a critical
      earns 1 wicked XP.
    effects:
      - pick: {name: first-knack, among: actions}
      - pick: {name: second-knack, among: actions}
      - pick: {name: third-knack, among: actions}
      - rolls: [action, resistance]
        if:
          any:
            - {has: wearing-first, action_picked: first-knack}
            - {has: wearing-second, action_picked: second-knack}
            - {has: wearing-third, action_picked: third-knack}
        least_dots: 2
        on_critical: [{wicked_xp: 1}]
  grotesque-mutations:
    name: Grotesque Mutations
    since: 1.1.0
    calling: facestealer
    text: >-
      Any shape that you take can come out horribly wrong. +1d to appal someone with it, and a
      success earns a dark heart.
    effects: [{when: appalling someone with your shape, dice: +1, on_success: [{dark_hearts: +1}]}]
  meddling:
    name: Meddling
    since: 1.1.0
    calling: facestealer
    text: >-
      Once a cycle, an extra downtime roll moves a faction's clock forward or back.
      The shapes that it takes cost no stress.
    effects: [{uses: 1, when: meddling with a faction in downtime, if: {in: lurking}, position: +1}]
  perfect-entrance:
    name: Perfect Entrance
    since: 1.1.0
    calling: facestealer
    text: >-
      For 1 stress, you were in this scene all along, in a face that could have got here. An
      engagement roll of your own says how well the cover holds.
    effects: [{cost: 1, when: turning up in a face, if: {counter: {stolen-faces: {at_least: 1}}}}]
  shifting-tricks:
    name: Shifting Tricks
    since: 1.1.0
    calling: facestealer
    text: For 1 stress, briefly cling to walls, sprout a weapon or melt into a puddle.
    effects: [{cost: 1, when: for a trick of the flesh}]
  thought-thief:
    name: Thought Thief
    since: 1.1.0
    calling: facestealer
    text: >-
      On entering a scene in another shape, declare one thing on the mind of someone who is fooled.
      +1d to act on it.
    effects: [{when: acting on a thought that you declare, dice: +1}]
