# yaml-language-server: $schema=../../schemas/zone-pack.json
# The two perks that the new dangers leave behind get a little more.
stalkers:
  doctor:
    patches: true
    text: Struck off for a cure that worked. Starts with a medkit; each heals 5 more, and any ailment.
    effects: [{healing: +5}, {gear: medkit}, {trigger: medkit, if: {has: ailment}, cure: ailment}]
  hare:
    patches: true
    text: Has never lost a fight, or stayed for one. Fleeing +1, strikes first, and no mire holds him.
    effects: [{flee: +1}, {immune: mire}, {first: true}]
