# yaml-language-server: $schema=../../../../schemas/wicked-ones-pack.json
# The Enclave, a dungeon of magic, and its rooms.
themes:
  enclave:
    name: Enclave
    aliases: [Twisted Landscape]
    feature: Twisted Landscape
    text: >-
      Magic seeps out and warps the country around, further with each tier. Say three ways in which
      it shows. Invaders must get through it as a trick and a trap of the dungeon's tier.
    effects:
      - acts_as: [trick, trap]

rooms:
  academy:
    name: Academy
    tier: 3
    theme: enclave
    text: >-
      A school for young spellcasters. Its graduates are Adept minions who are best at Invoke, and
      its pupils meet invaders as a creature would.
    materials: wands, gowns or scrying glasses
    recruits: true
    primary: invoke
    effects:
      - upgrades: adept
      - acts_as: creature
  crucible:
    name: Crucible
    tier: 3
    theme: enclave
    text: >-
      Things left here turn magical. Every downtime it yields a tier 1 magic item, or two ticks
      towards a greater one, whose requirements are still yours to meet.
    materials: a core of raw essence, a magical beast or enchanted servants
    effects:
      - {project_ticks: 2, downtime: [craft, incant]}
  greenery:
    name: Greenery
    tier: 3
    theme: enclave
    text: >-
      Hungry plants, which are a trap to invaders. A live meal buys a crop: supply for everyone,
      potion ingredients or some doses of a concoction. Mightier meals grow better crops.
    materials: strange seedlings, rich muck or a false sun
    effects:
      - acts_as: trap
      - {way: supply, when: the plants have been fed, stock: Greenery crop}
      - {way: ingredient, when: the plants have been fed, item: Greenery ingredient}
      - {way: doses, when: the plants have been fed, item: Greenery concoction (3 doses)}
  library:
    name: Library
    tier: 3
    theme: enclave
    text: >-
      Look up history, peoples or magic to establish one fact a cycle. Away from home, a flashback
      gets you another.
    materials: a haul of books, tall shelves or someone to keep order
    effects:
      - {uses: 1, say: "Establish a fact about history, peoples or magic."}
      - {way: flashback, cost: 1, say: "Establish a fact about history, peoples or magic."}
  potion-lab:
    name: Potion Lab
    tier: 3
    theme: enclave
    text: >-
      Pick a magic path. The imps keep you stocked with each of its tier 1 potions, and with one of
      tier 2.
    materials: a vast cauldron, glassware or rare ingredients
    effects:
      - pick: {name: potions, among: magic_paths}
      - pick: {name: best-potion}
      - steady_supply: ["tier 1 {potions} potion", "{best-potion}"]
  scrying-pool:
    name: Scrying Pool
    tier: 3
    theme: enclave
    text: >-
      Offer the water a question or a token to establish, once a cycle, what someone has lately been
      doing. Away from home, a flashback gets you another look.
    materials: accursed water, tilework or an idol for the middle
    effects:
      - {uses: 1, say: Establish a fact about what someone has lately been doing.}
      - {way: flashback, cost: 1, say: Establish a fact about what someone has lately been doing.}
  spawning-chamber:
    name: Spawning Chamber
    tier: 3
    theme: enclave
    text: >-
      Vats of spare minions. Any pack can be made Expendable for nothing, and once in each invasion
      a fallen pack climbs out of the vats again.
    materials: living slime, great jars or enchanted seed
    effects:
      - upgrades: expendable
      - when: a pack has fallen
        uses: 1
        per: invasion
        then: [{to: fallen, mend: death, else: [{say: No pack has fallen.}]}]
