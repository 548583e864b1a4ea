# yaml-language-server: $schema=../../schemas/zone-pack.json
# Ground that matters when a move ends on it, and what the Laboratory does for anyone who walks in.
terrains:
  marsh:
    patches: true
    effects:
      - trigger: arrive
        if: {not: {any: [{in: site}, {has: [waders, bog-shoes]}]}}
        state: fever
  hills:
    patches: true
    effects:
      - {if: {not: {in: site}}, first: true}
      - {trigger: arrive, if: {not: {in: site}}, roll: {1-2: [{damage: 1d6}], 3-6: []}}
  forest:
    patches: true
    effects: [{if: {not: {in: site}}, flee: -1}]

places:
  laboratory:
    patches: true
    effects:
      - {trigger: arrive, if: {has: ailment}, cure: ailment}
      - trigger: use
        uses: 1
        per: turn
        choose:
          exchange: [{cost: {artifacts: 1, money: 700}, look: {deck: artifacts, cards: 3, put: top}, then: [{artifact: 1}]}]
          volunteer: [{cost: {health: 15}, money: +400, state: glowing}]
          leave: []
  # Each lies where a turn's march along the road tends to end.
  frying-pan:
    name: Frying Pan
    since: 1.1.0
    text: The tarmac bubbles. Stop short of it, or cross in one go.
    type: landmark
    hex: "7,10"
    symbol: Fp
    effects: [{trigger: arrive, damage: 1d6}]
  minefield:
    name: Minefield
    since: 1.1.0
    text: The scrap dealers pay well for the ones that do not go off.
    type: landmark
    hex: "9,7"
    symbol: Mf
    effects:
      - trigger: arrive
        may: true
        roll: {1-2: [{damage: 3d6}], 3-6: [{money: +400}]}
  hermits-fire:
    name: Hermit's Fire
    since: 1.1.0
    text: He takes his rent in meat.
    type: landmark
    hex: "3,6"
    symbol: He
    effects: [{trigger: arrive, if: {wounds: {above: 0}}, may: true, cost: {trophies: 1}, heal: 15, cure: ailment}]
