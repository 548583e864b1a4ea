# yaml-language-server: $schema=../../schemas/zone-pack.json
# The stalkers, each with a perk.
stalkers:
  doctor:
    name: Doctor
    aliases: [Доктор]
    text: Struck off for a cure that worked. Medkits heal 5 more.
    effects: [{healing: +5}]
  bruiser:
    name: Bruiser
    aliases: [Верзила]
    text: Goes through doors sideways, or just through them. Health 35.
    effects: [{max_health: +5}]
  rhino:
    name: Rhino
    aliases: [Носорог]
    text: Thick of skin and short of sight. Defence +1.
    effects: [{defence: +1}]
  rich-kid:
    name: Rich Kid
    aliases: [Мажор]
    text: Told his father that it was a gap year. Starts with 1500 greens.
    effects: [{money: +500}]
  sniper:
    name: Sniper
    aliases: [Снайпер]
    text: Counts her cartridges and her words. Attack +1.
    effects: [{attack: +1}]
  trader:
    name: Trader
    aliases: [Барыга]
    text: Has a cousin behind every counter. Gear costs 15% less.
    effects: [{discount: 15}]
  hare:
    name: Hare
    aliases: [Заяц]
    text: Has never lost a fight, or stayed for one. Fleeing +1, and no mire holds him.
    effects: [{flee: +1}, {immune: mire}]
  trapper:
    name: Trapper
    aliases: [Зверолов]
    text: Brings them back with the hide in one piece. Trophies fetch 30% more.
    effects: [{trophies: +30}]
