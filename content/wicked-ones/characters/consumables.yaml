# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The potions and concoctions that change a sheet or a roll. Any other dose is only counted.

consumables:
  blur:
    name: Blur
    aliases: [blur potion, potion of blur]
    since: 1.1.0
    effects: [{state: blurred}]
  expertise:
    name: Expertise
    aliases: [expertise potion, potion of expertise]
    since: 1.1.0
    effects:
      - {if: {volatile: false}, state: expert, else: [{state: one-track-mind}]}
  mindwall:
    name: Mindwall
    aliases: [mindwall potion, potion of mindwall]
    since: 1.1.0
    effects: [{state: walled-mind}]
  painkiller:
    name: Painkiller
    since: 1.1.0
    effects: [{state: numb}]
  quickmend:
    name: Quickmend
    aliases: [quickmend potion, potion of quickmend]
    since: 1.1.0
    effects:
      - unshock: muscles
      - {if: {volatile: true}, shock: brains}

states:
  blurred:
    name: Blurred
    since: 1.1.0
    lasts: scene
    effects: [{defence: missiles}]
  expert:
    name: Expert
    since: 1.1.0
    lasts: scene
    effects: [{rolls: [action, resistance], when: for the one action, rating: 3}]
  numb:
    name: Numb
    since: 1.1.0
    lasts: scene
    effects: [{attribute: muscles, no_shock: true}]
  one-track-mind:
    name: One-track mind
    since: 1.1.0
    lasts: scene
    effects:
      - {rolls: [action, resistance], dice: -1}
      - {rolls: [action, resistance], when: for the one action, rating: 3, dice: +1}
  walled-mind:
    name: Walled mind
    since: 1.1.0
    lasts: scene
    effects: [{defence: charms}]
