# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The hunter and its abilities.
callings:
  hunter:
    name: Hunter
    text: A tracker who does not tire and does not pity.
    flashbacks: laying a snare, spying out the ground, bringing down game
    best_at: scan

abilities:
  thrill-of-the-hunt:
    name: Thrill of the Hunt
    calling: hunter
    core: true
    text: >-
      For 1 stress, declare a brief opening that your quarry gives you. Your next roll to trail,
      seize or fell them has more effect, and a success earns a dark heart.
    effects:
      - {cost: 1, when: your quarry gives an opening, effect: +1, on_success: [{dark_hearts: +1}]}
  feral-senses:
    name: Feral Senses
    calling: hunter
    text: >-
      You see, hear and smell at double the range. +1d to track or to look over an area, and a
      defence against surprise.
    effects:
      - {when: tracking or looking over an area, dice: +1}
      - defence: surprise
  grit:
    name: Grit
    calling: hunter
    text: A failed resistance gets one more die. A 6 on that die makes it a critical.
    effects: [{rolls: resistance, second_chance: true}]
  hunting-pet:
    name: Hunting Pet
    calling: hunter
    text: >-
      Your minions are a companion beast, or several. It has +1d at two tricks from ambushing,
      confusing, fetching, herding and sniffing out prey.
    effects:
      - {upgrades: companion, only_pack: true}
      - pick: {name: tricks, count: 2, options: [ambush, confuse, fetch, herd, sniff-out]}
      - {when: the pet does one of its tricks, by: minions, dice: +1}
  scavenger:
    name: Scavenger
    calling: hunter
    text: >-
      Search or cross dangerous ground successfully, and you also turn up ordinary gear, a tier 2
      concoction or a tick towards crafting an edge.
    effects:
      - when: searching or crossing dangerous ground
        on_success: [{say: "Also find plain gear, a tier 2 concoction or a tick on an edge."}]
  scout:
    name: Scout
    calling: hunter
    text: >-
      As a raid is planned, declare a gap in the target's guard. A second fact, during the raid,
      costs 1 stress.
    effects:
      - {uses: 1, when: declaring a gap as the raid is planned}
      - {cost: 1, when: declaring a second fact on the raid}
  trick-shots:
    name: Trick Shots
    calling: hunter
    text: >-
      However hard a shot is, its difficulty costs you no effect, so long as it could be made and
      you say how.
    effects: [{when: only the shot's difficulty weakens it, least_effect: default}]
  wild-knowledge:
    name: Wild Knowledge
    calling: hunter
    text: For 1 stress, declare something true of beasts, plants or weather. +1d to make use of it.
    effects: [{cost: 1, when: using a fact of nature that you declare, dice: +1}]
