# yaml-language-server: $schema=../../schemas/zone-pack.json
# Monsters with powers. Each changes what is wise: strike hard, strike long, pay or run.
monsters:
  razor-sow:
    name: Razor sow
    since: 1.1.0
    text: The cut is so clean that you notice it a mile later.
    effects: [{trigger: hit, to: foe, state: bleeding}]
    green:  {health: 6, attack: 1d6-1, trophy: 200}
    yellow: {health: 10, attack: 1d6+2, defence: 1, trophy: 450}
    red:    {health: 27, attack: 2d6+3, defence: 2, trophy: 1050}
  dough:
    name: The dough
    since: 1.1.0
    text: It has been rising since the bakery closed.
    effects: [{trigger: turn-start, heal: 2}]
    green:  {health: 6, attack: 1d6-2, trophy: 200}
    yellow: {health: 11, attack: 1d6+1, trophy: 480}
    red:    {health: 29, attack: 2d6+2, defence: 1, trophy: 1150}
  tax-magpie:
    name: Tax magpie
    since: 1.1.0
    text: Kill it quickly, or see your wages fly south.
    effects:
      - {trigger: hit, to: foe, take: {money: 150}}
      - {trigger: turn-end, if: {exchange: {at_least: 3}}, escape: true}
    green:  {health: 6, attack: 1d6, trophy: 350}
    yellow: {health: 11, attack: 1d6+2, defence: 1, trophy: 650}
    red:    {health: 28, attack: 2d6+3, defence: 2, trophy: 1400}
  kettle-bull:
    name: Kettle bull
    since: 1.1.0
    text: It takes a while to come to the boil.
    effects: [{attack: {each: exchange, most: 6}}]
    green:  {health: 8, attack: 1d6-3, trophy: 220}
    yellow: {health: 13, attack: 1d6, defence: 1, trophy: 520}
    red:    {health: 31, attack: 2d6+1, defence: 2, trophy: 1250}
  puffball:
    name: Walking puffball
    since: 1.1.0
    text: Easy to kill. That is how it breeds.
    effects: [{trigger: death, to: foe, damage: 1d6, state: fever}]
    green:  {health: 3, attack: 1d6-2, trophy: 250}
    yellow: {health: 6, attack: 1d6+1, trophy: 500}
    red:    {health: 24, attack: 2d6+3, defence: 2, trophy: 1050}
  acid-slug:
    name: Acid slug
    since: 1.1.0
    text: It has no quarrel with you, only with what you are wearing.
    effects: [{trigger: hit, to: foe, state: corroded}]
    green:  {health: 7, attack: 1d6-1, trophy: 180}
    yellow: {health: 11, attack: 1d6+2, defence: 1, trophy: 450}
    red:    {health: 28, attack: 2d6+3, defence: 2, trophy: 1050}
  draught:
    name: The draught
    since: 1.1.0
    text: It gets in through any coat.
    effects: [{pierce: true}]
    green:  {health: 4, attack: 1d6-2, trophy: 160}
    yellow: {health: 8, attack: 1d6, defence: 1, trophy: 420}
    red:    {health: 26, attack: 2d6, defence: 3, trophy: 1050}
  two-headed-hound:
    name: Two-headed hound
    since: 1.1.0
    text: Neither head bites hard, and neither will be left out.
    effects: [{strikes: +1}]
    green:  {health: 5, attack: 1d6-2, trophy: 180}
    yellow: {health: 9, attack: 1d6+1, defence: 1, trophy: 450}
    red:    {health: 27, attack: 1d6+4, defence: 2, trophy: 1100}
  bindweed:
    name: Bindweed
    since: 1.1.0
    text: Run now. It will not be offering again.
    effects: [{trigger: turn-start, uses: 1, per: fight, to: foe, forbid: flee, lasts: fight}]
    green:  {health: 8, attack: 1d6-1, trophy: 200}
    yellow: {health: 13, attack: 1d6+2, defence: 1, trophy: 500}
    red:    {health: 31, attack: 2d6+3, defence: 2, trophy: 1200}
  collector:
    name: The collector
    since: 1.1.0
    text: It can smell what is in your bag, and the smell makes it strong.
    effects: [{attack: {each: elements, of: foe}}]
    green:  {health: 6, attack: 1d6-2, trophy: 220}
    yellow: {health: 10, attack: 1d6, defence: 1, trophy: 500}
    red:    {health: 28, attack: 2d6+1, defence: 2, trophy: 1200}
  iron-hedgehog:
    name: Iron hedgehog
    since: 1.1.0
    text: Every hit sends a spine back. Make it one hit.
    effects: [{trigger: hurt, to: foe, damage: 2}]
    green:  {health: 5, attack: 1d6-2, trophy: 190}
    yellow: {health: 9, attack: 1d6, defence: 1, trophy: 460}
    red:    {health: 26, attack: 2d6+1, defence: 3, trophy: 1100}
  checkpoint-ghost:
    name: Checkpoint ghost
    since: 1.1.0
    text: Death has not changed his habits.
    effects:
      - trigger: fight-start
        to: foe
        choose:
          bribe: [{cost: {money: 300}, to: foe, escape: true}]
          refuse: []
    green:  {health: 8, attack: 1d6+1, defence: 1, trophy: 220}
    yellow: {health: 12, attack: 1d6+4, defence: 1, trophy: 520}
    red:    {health: 30, attack: 2d6+4, defence: 3, trophy: 1200}
