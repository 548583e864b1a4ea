# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# What `wo rules` says of the wicked ones themselves.
topics:
  stress:
    name: Stress
    since: 1.1.0
    aliases: [W14, feral]
    text: >-
      A wicked one holds {stress.max} stress, and goes feral on marking the last. Everyone suggests
      what the impulse would do, and the player picks one and rolls it, for +{dark_hearts.feral} to
      their dark hearts. Abilities are free until the end of the next {stress.feral_free}. While the
      track is full they cannot resist or spend stress. Recovery clears it.
    commands:
      - wo suffer grok stress 2
      - wo feral grok smash

  impulse:
    name: Dark impulse
    since: 1.1.0
    aliases: [W15, impulses, compel]
    text: >-
      When an impulse would make trouble, compel it. Following it is +{dark_hearts.compel} to dark
      hearts, and holding it back costs {stress.compel} stress.
    commands:
      - wo compel grok follow
      - wo compel grok resist

  dark-hearts:
    name: Dark hearts
    since: 1.1.0
    aliases: [dark heart, heart, hearts]
    text: >-
      A wicked one holds up to {dark_hearts.max} dark hearts. Spending one is +{dark_hearts.dice}d
      on an action or resistance roll. They come from following an impulse, going feral, revelry and
      a clean getaway.
    commands:
      - wo roll grok smash --heart
      - wo compel grok follow

  flashback:
    name: Flashbacks
    since: 1.1.0
    aliases: [W16]
    text: >-
      For {stress.flashback} stress, a player shows what they did earlier. It must suit the calling
      and lie since the last recovery, and it takes a roll or two. For a cost as well, it can be a
      downtime action.
    commands:
      - wo flashback grok "I leaned on the cook"
      - wo flashback vex --downtime

  struggle:
    name: Power struggle
    since: 1.1.0
    aliases: [W17, pvp]
    text: >-
      When wicked ones quarrel, each rolls an action and the best outcome prevails. Shock and dark
      hearts count, and there is no consequence. A tie is rolled again with different actions.
    commands:
      - wo struggle grok threaten vex trick

  creation:
    name: Making a character
    since: 1.1.0
    aliases: [W18, character, calling, callings]
    text: >-
      Pick a race, a calling, an impulse, a revelry and a vile friend. Place the dots
      {creation.dots}, and take the calling's core ability and {creation.abilities} more. List
      {gear.items} items of gear and {gear.supply_items} of supply. Dark hearts start at
      {creation.dark_hearts}. Take either {creation.gold} gold or {creation.valuables} valuable
      item.
    commands:
      - wo character new Grok --calling brute
      - wo character new --random
      - wo character callings

  gear:
    name: Gear and supply
    since: 1.1.0
    aliases: [W19, supply, items, equipment]
    text: >-
      A wicked one carries {gear.items} items of gear. Together they may count as one defence (in
      this campaign, {gear.defence}). Supply is a list of {gear.supply_items} items, and marking a
      slot produces one of them. There are {gear.supply_slots} slots, which recovery clears.
    commands:
      - wo use grok rope
      - wo character gear grok Halberd --drop club

  gold:
    name: Gold
    since: 1.1.0
    aliases: [money, hoard, price]
    text: >-
      A wicked one keeps up to {gold.max} gold, and the rest goes to the hoard. It buys items, help,
      recruits, upgrades and the work of minions. Whatever has no stated price costs {gold.price}.
    commands:
      - wo spend grok --item "Spiked maul"
      - wo spend grok 1 --to vex

  xp:
    name: Wicked XP
    since: 1.1.0
    aliases: [W20, experience, advance, advancement]
    text: >-
      As a session ends, each yes is a wicked XP: for the master plan, for joining another's scene,
      for being monstrous and for clever gear. {xp.wicked} XP buy an ability. Up to
      {xp.foreign_abilities} may be from another calling, but never its core one.
    commands:
      - wo session end grok=1,3 vex=all
      - wo character advance grok fury

  reckless:
    name: Reckless XP
    since: 1.1.0
    aliases: [W21]
    text: >-
      Going feral or being bloodied gives {xp.reckless_gain} reckless XP, and {xp.reckless} buy an
      action dot. Whether it comes only once a session ({xp.reckless_once_a_session}) and whether a
      surplus is kept ({xp.carry_over}) are settings.
    commands:
      - wo character advance grok banter

  practice:
    name: Practice XP
    since: 1.1.0
    aliases: [W22]
    text: >-
      An action or resistance roll with an action that has no dots is practice for that action.
      After {xp.practice} such rolls it gains its first dot, by itself.
    commands:
      - wo roll grok banter

  magic:
    name: Magic
    since: 1.1.0
    aliases: [spell, spells, cast, casting]
    text: >-
      A spell is a roll of {spells.action}. Anyone with a focus casts at tier 1. Tier 2 is
      {spells.tiers.1.dice}d and costs {spells.tiers.1.stress} stress; tier 3 is
      {spells.tiers.2.dice}d and costs {spells.tiers.2.stress}. Those take a mastered path. A ritual
      is downtime work.
    commands:
      - wo cast mora --tier 2
      - wo downtime mora incant "Endless night" --tier 2

  gods:
    name: The gods
    since: 1.1.0
    aliases: [W35, god, zealot, forsaken]
    text: >-
      A zealot's magic comes from a god, whose domains are its path. The Imperial Family are Gorlag,
      Iziza, Melkahar, Gimosha, Dalgeth, Nezame and Melawa. The Wild are Shabaz, Labisha, Talazar,
      Crevis, Vahoona and Zaheen. A zealot who refuses their god's compel is forsaken, and has only
      tier 1 spells until they atone.
    commands:
      - wo character new Ash --calling zealot --path gorlag
      - wo use ash channeling forsaken

  summoning:
    name: Summoning
    since: 1.1.0
    aliases: [summon, evocation]
    text: >-
      A summoning spell of tier 1 brings a lone minion for one {minions.summons.0.lasts}. Tier 2
      brings a pack for the {minions.summons.1.lasts}. At tier 3 the pack also has an upgrade, or
      one more action of {minions.summons.2.extra} dots.
    commands:
      - wo minions summon "Ash imps" --by mora --tier 2 --job grunts
