# yaml-language-server: $schema=../../schemas/zone-pack.json
# New things. Each top-level key is a kind, and a new card joins its deck by itself.
stalkers:
  ferryman:
    name: Ferryman
    text: Was here before the water. Starts with a harpoon, and fears no flood.
    effects: [{gear: harpoon}, {immune: flood}]

gear:
  harpoon:
    name: Harpoon
    slot: weapon
    price: 400
    sold_at: [village]  # leave this out, and every base sells it
    attack: 1d8         # bots judge gear by its numbers, so they need no teaching

monsters:
  weir-eel:
    name: Weir eel
    aliases: [угорь]    # commands take the id, the name or an alias
    text: The current is not the water's.
    green:  {health: 6, attack: 1d6, trophy: 160}
    yellow: {health: 10, attack: 1d6+3, defence: 1, strikes_first: true, trophy: 420}
    red:    {health: 19, attack: 2d6+3, defence: 2, strikes_first: true, trophy: 1000}

events:
  flash-flood:
    name: Flash flood
    text: The road is a river, and it is going the other way.
    copies: 6
    epicentre: false    # there, the next card replaces it
    hazard: flood       # any word; it does nothing to those who are `immune` to it
    effects:
      - roll:           # a d6; the rows must cover it
          1-3: [{move: -3}, {lose_turns: 1}]
          4-5: [{move: -2}]
          6: [{ambush: green}]

places:
  lock-gates:
    name: Lock Gates
    colour: yellow      # a site, whose easiest track is yellow
    hex: "9,4"          # COL,ROW, as `zone map` numbers them
    symbol: Lo

contracts:
  open-the-sluice:
    name: Open the sluice
    text: Something is holding it shut from below.
    places: [lock-gates]
    fees: {village: 1600, military-base: 2000, laboratory: 2400}

artifacts:
  dry-spot:
    name: Dry spot
    text: The rain has agreed to fall around it.
    price: 700
    effects: [{immune: flood}, {immune: mire}]
