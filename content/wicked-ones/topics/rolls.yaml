# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# What `wo rules` says of rolls, positions and harm. {a.b} is filled from the campaign's rules.
topics:
  dice:
    name: Dice
    since: 1.1.0
    aliases: [W4, pool, outcome, critical, crit, mixed, success, failure]
    text: >-
      Roll a pool of d6s and read the highest. From {pool.success} it is a success, from
      {pool.mixed} a mixed result, and below that a failure. {pool.critical} successes are a
      critical. With no dice, roll {pool.empty} and keep the lowest, which is never a critical.
    commands:
      - wo roll 3
      - wo odds 3

  actions:
    name: Actions
    since: 1.1.0
    aliases: [W5, action, attributes, dots, brains, muscles, guts]
    text: >-
      An action rolls a die for each of its dots, of which it has up to {action.max_dots}. Brains
      has Scan, Tinker and Trick. Muscles has Finesse, Skulk and Smash. Guts has Banter, Invoke and
      Threaten. Players roll actions, resistance and loot, and the GM rolls the rest.
    commands:
      - wo roll grok smash
      - wo character show grok

  position:
    name: Position
    since: 1.1.0
    aliases: [W6, positions, roll, action roll]
    text: >-
      The player says what they want and picks the action; the GM sets position and effect, and the
      player may still back out. Position is how bad a consequence would be: annoying at dominant,
      frustrating at default, devastating at dire, and death at deadly. A failure brings the
      consequence, and a mixed result succeeds with it. Ask for a position by name to be offered
      consequences.
    commands:
      - wo roll grok smash dire strong
      - wo rules dire

  effect:
    name: Effect
    since: 1.1.0
    aliases: [strong, weak, zero]
    text: >-
      Effect is how much a roll gets done: strong, default, weak or zero. Weigh tier, numbers and
      tools. A success ticks a clock by {clock.ticks.strong.success} at strong,
      {clock.ticks.default.success} at default, {clock.ticks.weak.success} at weak and
      {clock.ticks.zero.success} at zero. Zero tells the player to try another way.
    commands:
      - wo roll grok smash --effect weak --clock gate

  dominant:
    name: Dominant position
    since: 1.1.0
    aliases: [annoying]
    text: >-
      The wicked one has the upper hand. A failure or a mixed result brings an annoying consequence,
      which costs time or dignity. A danger clock ticks by {clock.danger.dominant}.
    commands:
      - wo roll grok smash dominant
      - wo suffer grok reduced-effect
    suggests: consequences-dominant

  default:
    name: Default position
    since: 1.1.0
    aliases: [frustrating]
    text: >-
      It could go either way. A failure or a mixed result brings a frustrating consequence, which
      hurts or makes the job harder. A danger clock ticks by {clock.danger.default}.
    commands:
      - wo roll grok smash --danger alarm
      - wo suffer grok shock muscles
    suggests: consequences-default

  dire:
    name: Dire position
    since: 1.1.0
    aliases: [devastating, desperate]
    text: >-
      The wicked one is overreaching. A failure or a mixed result brings a devastating consequence,
      such as being bloodied or losing something for good. A danger clock ticks by
      {clock.danger.dire}.
    commands:
      - wo roll grok smash dire
      - wo suffer grok bloodied
    suggests: consequences-dire

  deadly:
    name: Deadly position
    since: 1.1.0
    text: >-
      A failure or a mixed result means death, so say so before the dice fall. A danger clock ticks
      by {clock.danger.deadly}. Whether it can be resisted ({harm.death_resistible}) and whether
      anyone may go hard here ({action.go_hard_at_deadly}) are settings.
    commands:
      - wo roll grok smash deadly
      - wo resist grok finesse
    suggests: consequences-deadly

  pushing:
    name: Pushing a roll
    since: 1.1.0
    aliases: [W7, push, go hard, going hard]
    text: >-
      A dark heart gives +{dark_hearts.dice}d, and a dark bargain +{action.bargain_dice}d on top.
      Going hard moves effect by {action.go_hard_effect} and position by {action.go_hard_position}.
      Each counts once a roll, and both scales stop at their ends. For allies, see teamwork.
    commands:
      - wo roll grok smash --heart --go-hard
      - wo rules teamwork

  bargain:
    name: Dark bargain
    since: 1.1.0
    aliases: [bargains, devil's bargain]
    text: >-
      The player takes +{action.bargain_dice}d for a consequence that happens whatever the dice say.
      It stacks with a dark heart.
    commands:
      - wo roll grok smash --price "A witness gets away"
    suggests: dark-bargains

  teamwork:
    name: Teamwork
    since: 1.1.0
    aliases: [assist, team, team up, help]
    text: >-
      An assist raises effect by {action.assist_effect} and costs {action.assist_stress} stress, and
      the ally faces the consequence too. Up to {action.max_assists} may assist a roll. In a team-up
      everyone rolls and the best counts. Each then takes stress for their own result:
      {action.team_stress}.
    commands:
      - wo roll grok smash --assist vex
      - wo roll grok skulk --team vex

  clocks:
    name: Clocks
    since: 1.1.0
    aliases: [W8, clock, ticks, danger]
    text: >-
      The usual sizes of a clock are {clock.sizes}, but any will do. At default effect a roll ticks
      it by: {clock.ticks.default}. At strong: {clock.ticks.strong}. At weak: {clock.ticks.weak}. A
      danger clock ticks on a failure or a mixed result, by position: {clock.danger}.
    commands:
      - wo clock new Gate --size 6
      - wo roll grok smash --clock gate --danger alarm
      - wo clock tick alarm

  fortune:
    name: The GM's rolls
    since: 1.1.0
    aliases: [W9, odds, luck]
    text: >-
      The GM rolls fortune, engagement, calamity, blowback and discovery by how things stand. Bad
      odds are {gm_rolls.odds.bad}d, even odds {gm_rolls.odds.even}d and good odds
      {gm_rolls.odds.good}d. Fortune settles what no wicked one controls. It turns out badly on a
      failure, flawed on a mixed result, as hoped on a success and better on a critical.
    commands:
      - wo fortune good -m "Is the guard asleep?"

  consequences:
    name: Consequences
    since: 1.1.0
    aliases: [W10, consequence, harm, complication, cost]
    text: >-
      A failure or a mixed result brings a consequence as bad as the position. It may be reduced
      effect, a worse position, a complication, a cost that the player picks, shock, being bloodied
      or death. The GM names it, and the player resists or suffers it. Ask for dominant, default,
      dire or deadly to be offered some that fit.
    commands:
      - wo resist grok finesse
      - wo suffer grok complication "The watch is awake"
      - wo rules dire

  shock:
    name: Shock and being bloodied
    since: 1.1.0
    aliases: [W11, shocked, bloodied, wounds]
    text: >-
      Shock is {harm.shock_dice}d on an action or resistance roll under that attribute, and clears
      with the next {harm.shock_lasts}. A second shock to it means paying a cost instead. Being
      bloodied shocks all three attributes, and ends when the last has cleared. Being bloodied again
      is death.
    commands:
      - wo suffer grok shock muscles
      - wo suffer grok bloodied

  resistance:
    name: Resistance
    since: 1.1.0
    aliases: [W12, resist, resisting, armour]
    text: >-
      Roll an action to resist a consequence: a success or a critical avoids it, and anything less
      only lessens it. The stress is: {resistance.stress}. The action that caused it is barred for
      some or all (in this campaign, {resistance.same_action}). Nobody resists with a weak action,
      or against calamity, blowback or overdoing it. A defence is a success for no stress, once a
      cycle.
    commands:
      - wo resist grok finesse
      - wo resist vex trick --for grok
      - wo resist grok --defence

  death:
    name: Death
    since: 1.1.0
    aliases: [W13, dying, knell, death knell]
    text: >-
      Death comes of a deadly position, or of being bloodied twice. Where it can be resisted (in
      this campaign, {harm.death_resistible}), a failure dies, a mixed result is out of the scene
      and perhaps maimed, and a success lives. Whoever dies with dark hearts has a last action, with
      extra dice for each. Each ally who watches adds {dark_hearts.knell} to their own.
    commands:
      - wo resist grok finesse --death
      - wo character knell grok smash --watching vex
