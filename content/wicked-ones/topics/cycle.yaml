# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# What `wo rules` says of the cycle of play.
topics:
  cycle:
    name: The cycle
    since: 1.1.0
    aliases: [W1, phases, phase, campaign, session, scene]
    text: >-
      Play goes round four phases: lurking, calamity, raiding and blowback. Zoom into a scene when
      the detail matters, and tell the fiction before the mechanic. There is no turn order. In about
      sixteen sessions a dungeon grows from tier 0 to {dungeon.top_tier}.
    commands:
      - wo status
      - wo next
      - wo scene "The gate" -p dire --clock Gate:6

  secrets:
    name: Open and hidden information
    since: 1.1.0
    aliases: [W2, secret, information, reveal]
    text: >-
      Tell the players what their characters can see or guess, and on request whatever the locals
      know. The rest is won by torture, gold, a friend, a raid, an ability, a room or a flashback.
      Then reveal it, answer questions or let them establish a fact.
    commands:
      - wo fact new "The abbot is a ghoul" --secret
      - wo reveal abbot --how torture

  facts:
    name: Establishing facts
    since: 1.1.0
    aliases: [W3, fact, maybe]
    text: >-
      When a player proposes a fact, say yes if it is plausible and no if it does not fit. If it
      comes of an ability or a room, refuse only the absurd. Otherwise say maybe, and a fortune roll
      makes it untrue, true with a catch, simply so, or better: {facts}.
    commands:
      - wo fact yes "There are farms by the road" --by vex
      - wo fact maybe "The postern is unlocked" bad

  lurking:
    name: Lurking and recovery
    since: 1.1.0
    aliases: [W23, recovery, rest, healing]
    text: >-
      Lurking goes: recovery, loot, a new tier, the factions, downtime, the imps, and on to
      calamity. Recovery clears stress, shock and being bloodied, and renews supply, defences and
      limited uses. The lowest empty lair gains a creature.
    commands:
      - wo next
      - wo next lurking

  loot:
    name: Loot
    since: 1.1.0
    aliases: [W24, revelry, overdoing it, treasure]
    text: >-
      Loot is {loot.equal_tier}d for a target of at least the dungeon's tier, and
      {loot.per_tier_above}d more for each tier above. Add {loot.per_source}d for each good source
      and {loot.per_adventurer}d for each adventurer taken out. Each die is read by itself: a
      failure is revelry (+{loot.dark_hearts} to dark hearts), a mixed result {loot.gold} gold, and
      a success a valuable item. {loot.powerful} such items may merge into a powerful one. A dark
      heart that does not fit is overdoing it, and has a consequence.
    commands:
      - wo loot roll
      - wo loot take vex revelry gold
      - wo loot deal

  downtime:
    name: Downtime
    since: 1.1.0
    aliases: [W25, project, projects, imps, build, brew, craft, ritual, recruit, torture, risk it]
    text: >-
      Each wicked one has {downtime.actions} downtime action, and the imps {downtime.imp_actions},
      with the dungeon's tier for dice. A minion pack works for {downtime.minion_pay} gold. They can
      brew, build, contact, craft, incant, recruit or torture. By tier, a project's clock is
      {downtime.clocks}, where one segment is a single roll. A roll in the {downtime.risk_from}
      position can be risked: roll again at {downtime.risk_position}.
    commands:
      - wo downtime grok build prison
      - wo downtime imps build prison
      - wo downtime risk

  calamity:
    name: Calamity
    since: 1.1.0
    aliases: [W26, dungeon logic]
    text: >-
      After lurking, the GM rolls on how well the dungeon is kept: {gm_rolls.calamity.consider}. A
      failure is a major calamity and a mixed result a minor one. On a success the minions gain
      morale and raid for nothing, and a critical adds a discovery. Calamity and blowback cannot be
      resisted, and either can be pocketed for later.
    commands:
      - wo calamity even
      - wo calamity pocket
      - wo rules blowback
    suggests: calamity-minor

  blowback:
    name: Blowback
    since: 1.1.0
    text: >-
      After a raid, the GM rolls on how well it kept to its plan. A failure is major blowback and a
      mixed result minor; neither can be resisted. A success is
      +{gm_rolls.blowback.success.dark_hearts} to everyone's dark hearts, and on a critical some
      faction is blamed as well.
    commands:
      - wo blowback even
      - wo blowback pocket
    suggests: blowback-minor

  raid:
    name: Raids
    since: 1.1.0
    aliases: [W27, raiding, engagement]
    text: >-
      The players choose a goal, a target and a plan: ambush, assault, negotiation, stealth, strike
      or trickery. The GM rolls engagement: a failure opens in a tight spot, a mixed result evenly
      and a success with the upper hand. A minion pack comes along for {raid.minion_pay} gold.
      Afterwards, blowback is judged by the plan.
    commands:
      - wo raid start "Steal the bell" --faction abbey --plan stealth
      - wo engagement
      - wo raid end won --loot "The bell"

  pillaging:
    name: Pillaging
    since: 1.1.0
    aliases: [W28, pillage, setup]
    text: >-
      The dungeon grows by pillaging a faction above its tier. That may take a setup raid first (in
      this campaign, {raid.needs_setup}), which must be won and has its own loot roll. Winning
      lowers the faction's tier by {raid.tiers_lost}. In the next lurking phase the dungeon gains a
      tier, a discovery and an occupied lair.
    commands:
      - wo raid start "Cut the road" --faction barony --plan ambush --setup
      - wo raid start "Sack the keep" --faction barony --plan assault --pillage

  master-plan:
    name: The master plan
    since: 1.1.0
    aliases: [plan]
    text: >-
      The master plan has up to {plan.steps} steps and a final goal. The GM judges when a step is
      done. Bringing it closer earns wicked XP.
    commands:
      - wo plan new "Drown the valley" --step "Seize the dam"
      - wo plan done

  factions:
    name: Tiers and factions
    since: 1.1.0
    aliases: [W31, faction, tier, tiers]
    text: >-
      Tiers run from 0 to {factions.top_tier}, each about twice as strong as the last; let the gap
      guide position and effect. A faction is light, neutral or dark, and has up to {factions.goals}
      goals, each a clock of {factions.clock} unless you say otherwise. It rolls its tier towards
      the first, and ticks: {factions.ticks}. `wo next` can roll for them all in each lurking phase
      (in this campaign, {factions.each_cycle}).
    commands:
      - wo faction new Abbey --tier 2 --goal "Bless the mines"
      - wo faction roll

  sandbox:
    name: The sandbox
    since: 1.1.0
    aliases: [W52, map]
    text: >-
      The sandbox is the land round the dungeon, and the group makes it together. Give each faction
      a tier, a side, three short traits and up to {factions.goals} clocks, which may well aim at
      another faction. Have someone to rob at every tier. One comes ready made, or factions can be
      drawn by lot.
    commands:
      - wo init lair --sandbox
      - wo gen sandbox --save

  solo:
    name: Solo play
    since: 1.1.0
    aliases: [W48, W49, minion raid]
    text: >-
      The book has a mode for one leader and several packs, whose raids are rolled on tables.
      Tablekeep does not have it. To play without a GM, put your questions to fortune rolls and draw
      the world by lot.
    commands:
      - wo fact maybe "The postern is unlocked"
      - wo gen sandbox --save
