# yaml-language-server: $schema=../../schemas/zone-pack.json
# Events that are kept. Most are played once, with `zone use`, and the question is when.
events:
  # For yourself
  forced-march:
    name: Forced march
    since: 1.1.0
    text: The blisters can be counted later.
    keep: true
    effects:
      - {trigger: use, if: {not: {in: [fight, track, epicentre]}}, cost: {health: 4}, steps: +5, lasts: turn}
  smoke-pot:
    name: Smoke pot
    since: 1.1.0
    text: By the time it clears you have always been somewhere else.
    keep: true
    effects: [{trigger: use, if: {in: fight, not: {in: epicentre}}, escape: true}]
  filed-rounds:
    name: Filed rounds
    since: 1.1.0
    text: One magazine. You will think of a better use for it tomorrow.
    keep: true
    effects: [{trigger: use, if: {in: fight}, attack: +3, lasts: fight}]
  stove-door:
    name: Stove door
    since: 1.1.0
    text: Cast iron, with a handle. It will do for one argument.
    keep: true
    effects: [{trigger: use, if: {in: fight}, defence: +3, lasts: fight}]
  tar-tea:
    name: Tar tea
    since: 1.1.0
    text: A whole packet to the mug. Tomorrow is the price of today.
    keep: true
    effects: [{trigger: use, if: {not: {in: [fight, epicentre]}}, extra_turn: true, state: worn-out}]
  drunkards-map:
    name: Drunkard's map
    since: 1.1.0
    text: Three crosses on a beer mat. Whoever digs next gets the one that you ring.
    keep: true
    effects: [{trigger: use, look: {deck: artifacts, cards: 3, put: top}}]
  chalk-arrows:
    name: Chalk arrows
    since: 1.1.0
    text: Someone got out of here, and was kind about it.
    keep: true
    effects: [{trigger: explore-roll, may: true, explore: +4, discard: true}]
  last-cigarette:
    name: The last cigarette
    since: 1.1.0
    text: You are saving it, so you cannot die yet. Or it would fetch a good price.
    keep: true
    effects:
      - {trigger: death, heal: 8, discard: true}
      - {trigger: use, if: {in: base}, money: +400}

  # Against a rival, or for one
  turned-signpost:
    name: Turned signpost
    since: 1.1.0
    text: It only takes a shoulder.
    keep: true
    copies: 2
    effects: [{trigger: use, to: rival, if: {not: {in: [base, track, epicentre]}}, move: -3}]
  offal:
    name: A bag of offal
    since: 1.1.0
    text: Slip it into a friend's pack, and let the wind do the rest.
    keep: true
    effects: [{trigger: use, cost: {trophies: 1}, to: rival, if: {not: {in: base}}, ambush: yellow}]
  unsigned-letter:
    name: Unsigned letter
    since: 1.1.0
    text: The commandant reads every one, and he has a cell free.
    keep: true
    effects:
      - trigger: use
        to: rival
        if: {elements: {at_least: 4}}
        choose:
          bribe: [{cost: {money: 700}}]
          sit: [{lose_turns: 1}]
  light-fingers:
    name: Light fingers
    since: 1.1.0
    text: A warm handshake, with both hands.
    keep: true
    effects:
      - {trigger: use, to: rival, if: {distance: {below: 2}}, take: {artifacts: 1, money: 200}}
  twin-mirrors:
    name: Twin mirrors
    since: 1.1.0
    text: Look into one and you are standing by the other. So is whoever stood there.
    keep: true
    effects:
      - trigger: use
        cost: {health: 8}
        to: rival
        if: {distance: {at_most: 6}, not: {in: [track, epicentre]}, self: {not: {in: [fight, epicentre]}}}
        swap: true
  old-favour:
    name: An old favour
    since: 1.1.0
    text: You did pull them out of that ditch. Wait for a good payday to mention it.
    keep: true
    effects:
      - trigger: hand-in
        whose: others
        may: true
        then: [{to: them, take: {money: {each: money, every: 100, gives: 20}}}, {discard: true}]
  blood-donor:
    name: Universal donor
    since: 1.1.0
    text: It is the kind of thing that gets talked about.
    keep: true
    effects:
      - trigger: use
        cost: {health: 6}
        to: rival
        if: {distance: {at_most: 3}, wounds: {at_least: 8}}
        heal: 12
        then: [{to: holder, reputation: +1}]

  # For the Laboratory
  warm-canister:
    name: Warm canister
    since: 1.1.0
    text: Property of the Laboratory. Reward. Do not carry near the kidneys.
    keep: true
    epicentre: false
    copies: 2
    effects:
      - {healing: -4, flee: -1}
      - {trigger: arrive, if: {in: laboratory}, artifact: 1, money: +500, discard: true}
      - {trigger: use, say: The canister goes into a ditch.}
  helicopter:
    name: A seat on the helicopter
    since: 1.1.0
    text: It only flies one way, and the pilot only takes cash.
    keep: true
    epicentre: false
    effects:
      - {trigger: use, if: {not: {in: [fight, epicentre, laboratory]}}, cost: {money: 400}, teleport: laboratory}
