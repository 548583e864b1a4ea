# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# What a downtime action can be spent on (W25). `action` is only the default: players choose.
activities:
  brew:
    name: Brew
    aliases: [варить]
    text: Mix a concoction or a potion in a single roll. Stronger ones are harder, not slower.
    action: tinker
    yields: doses
    doses: 2
    tier: 1
    dice_per_tier: -1
    ingredient_dice: +1
    mixed: The batch is volatile.
  build:
    name: Build
    aliases: [строить]
    text: Add a room, a lock, a trick or a trap to the dungeon.
    action: tinker
    yields: structure
  contact:
    name: Contact
    aliases: [связаться]
    text: Ask a vile friend, a faction or anyone else for help. Bigger favours are higher tiers.
    action: banter
    yields: story
    done: They give the help that was asked for.
  craft:
    name: Craft
    aliases: [мастерить]
    text: Make a plain item (tier 1), an edge for one (tier 2) or a contraption (its own tier).
    action: tinker
    yields: item
  incant:
    name: Incant
    aliases: [ritual, ритуал]
    text: Work a ritual, or enchant an item. The more it changes the story, the higher its tier.
    action: invoke
    yields: story
    requirements: ritual-requirements
    done: It takes effect once its requirements are met, unless the GM rolls blowback first.
  recruit:
    name: Recruit
    aliases: [вербовать]
    text: Take on a minion pack, or lure a creature into an empty lair.
    action: banter
    yields: denizens
    tier: 1
    gold: 1
  torture:
    name: Torture
    aliases: [пытать]
    text: Get a secret out of a prisoner (tier 1), or break them to your will (their own tier).
    action: threaten
    yields: secrets
    position: default
    done: "They talk. The GM reveals a secret, answers questions or lets a fact be established."
