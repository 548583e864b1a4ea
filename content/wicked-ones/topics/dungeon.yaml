# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# What `wo rules` says of the dungeon, its minions and its invaders.
topics:
  dungeon:
    name: The dungeon
    since: 1.1.0
    aliases: [W29, rooms, room, theme, lair]
    text: >-
      A dungeon starts with a theme, a sanctum and rooms of tiers {dungeon.starting_rooms}. Its
      first defences are: {dungeon.starting_defences}. Tier 3 rooms need special materials after the
      first {dungeon.free_themed_rooms}, and up to {dungeon.off_theme_rooms} may be of another
      theme. Lairs number {dungeon.lairs}, and {dungeon.lairs_per_tier} more for each tier. Locks,
      tricks and traps go up to tier {dungeon.top_defence_tier}. Its master plan has up to
      {plan.steps} steps.
    commands:
      - wo dungeon
      - wo dungeon rooms
      - wo dungeon add room prison --off entrance

  discovery:
    name: Discoveries
    since: 1.1.0
    aliases: [discoveries, digging]
    text: >-
      When the dungeon gains a tier or digs somewhere new, the GM rolls for what is found. A failure
      is harmful, a mixed result neutral and a success helpful. A critical is two helpful things.
    commands:
      - wo discovery
      - wo discovery place "Hot spring" --off stairway
    suggests: discovery-neutral

  minions:
    name: Minions
    since: 1.1.0
    aliases: [W30, minion, morale, upgrades]
    text: >-
      A pack has {minions.fewest} to {minions.most} members, a job, an impulse and the dots
      {minions.actions}. Each wicked one keeps up to {minions.per_master}. Morale buys
      +{minions.morale_dice}d, and an upgrade costs {minions.upgrade_price} gold. A bloodied pack
      rolls {minions.bloodied_dice}d until recovery. Being bloodied again may wipe it out (in this
      campaign, {minions.bloodied_twice_destroys}).
    commands:
      - wo minions new "Mud Lads" --job grunts --master grok
      - wo minions roll mud-lads smash --morale
      - wo minions upgrade mud-lads equipped

  adventurers:
    name: Adventurers
    since: 1.1.0
    aliases: [W32, adventurer, heroes, hireling, moves, slashes, fight, combat]
    text: >-
      An adventurer's hearts are {adventurers.hearts}, plus {adventurers.hearts_per_tier} for each
      tier, and a hireling's {adventurers.hireling_hearts}. A heart takes {adventurers.slashes}
      slashes, which a roll deals as it would tick a clock. An adventurer has {adventurers.moves}
      moves, and an offensive one inflicts a consequence with no roll. A defensive one rolls their
      tier: a mixed result cuts the slashes by {adventurers.partial}, a success stops them all, and
      a critical earns a free attack too. None works against a critical.
    commands:
      - wo roll grok smash --against knight --defends
      - wo party attack knight "Charge with sword high"

  parties:
    name: Invading parties
    since: 1.1.0
    aliases: [W33, party]
    text: >-
      The size and tiers of a party go by the dungeon's tier. Its strength shifts that tier:
      {adventurers.strengths}. Each major invasion should outdo the last.
    commands:
      - wo gen party --strength weak --save --secret
      - wo gen party --outdo hopefuls

  invasion:
    name: Invasions
    since: 1.1.0
    aliases: [W34, invaders, pathing]
    text: >-
      The wicked ones wait in the sanctum, and each pack rolls {invasion.starting_dice}d for where
      it starts. At a fork the players name a way, which the invaders take on {pool.mixed} or more
      with {invasion.pathing_dice}d. The players roll the tier of each defence, at
      {invasion.repeat_dice}d if its like has been met before. On first leaving a tier
      {invasion.resting_tier} room, each adventurer's slashes drop by {invasion.healing}. At the
      sanctum, roll engagement and fight.
    commands:
      - wo invasion start hopefuls
      - wo invasion next
      - wo rules traps

  traps:
    name: Traps, creatures, locks and tricks
    since: 1.1.0
    aliases: [trap, creature, creatures, lock, locks, trick, tricks]
    text: >-
      On a mixed result a trap hits the GM's pick; on a success it hits the players' pick and rolls
      again, and a critical hits {invasion.trap.critical.hits}. Slashes for a hit:
      {invasion.slashes}. A creature does likewise, but is lost on a failure and knocked out on a
      mixed result. A lock turns the invaders away unless it fails, and on a success wastes a move
      too. A trick fools them, and never slashes.
    commands:
      - wo dungeon add trap Darts --in entrance
      - wo invasion hit knight

  shared-supply:
    name: Shared supply
    since: 1.1.0
    aliases: [W50, steady supply, potion, potions, doses]
    text: >-
      Shared supply belongs to the dungeon, and any wicked one may mark a supply slot to draw on it.
      It is gone after {dungeon.shared_supply} draws, unless the GM gives it another size. Steady
      supply, which some rooms and abilities give, never runs out.
    commands:
      - wo supply new "Fire oil"
      - wo use grok fire-oil
      - wo supply list

  duties:
    name: Duties
    since: 1.1.0
    aliases: [W51, duty]
    text: >-
      Each of the dungeon's rooms and defences is some player's duty. In an invasion, that player
      rolls it and tells what happens. Once they are shared out, a new one goes to whoever built it,
      or else to whoever has fewest, and can be handed over.
    commands:
      - wo duty share
      - wo duty give darts grok
