# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# Minion packs: their jobs, their impulses and their upgrades.
minion_jobs:
  acolytes:
    name: Acolytes
    text: Robes, candles and a hymn for every occasion.
    actions: [invoke, banter, threaten]
  alchemists:
    name: Alchemists
    text: Stained gloves and flasks that should not be shaken.
    actions: [tinker, scan, finesse]
  builders:
    name: Builders
    text: Mallets, trowels and a plumb line that nobody trusts.
    actions: [tinker, smash, scan]
  cutthroats:
    name: Cutthroats
    text: Soft shoes, garrottes and more knives than hands.
    actions: [finesse, skulk, threaten]
  envoys:
    name: Envoys
    text: Stolen finery, sealed letters and a white flag.
    actions: [banter, trick, scan]
  grunts:
    name: Grunts
    text: Clubs, dented helmets and whatever passes for a shield.
    actions: [smash, threaten, finesse]
  jesters:
    name: Jesters
    text: Bells, juggling skulls and a bladder on a stick.
    actions: [banter, finesse, trick]
  mages:
    name: Mages
    text: Chalk, singed hats and half of a spellbook.
    actions: [invoke, scan, tinker]
  miners:
    name: Miners
    text: Picks, pit props and a caged bat.
    actions: [smash, tinker, scan]
  priests:
    name: Priests
    text: Censers, idols and a knife kept for feast days.
    actions: [invoke, threaten, banter]
  raiders:
    name: Raiders
    text: Axes, torches and large empty sacks.
    actions: [smash, finesse, skulk]
  sappers:
    name: Sappers
    text: Shovels, powder kegs and too little fuse.
    actions: [tinker, smash, skulk]
  scouts:
    name: Scouts
    text: Short bows, muddy cloaks and bird whistles.
    actions: [scan, skulk, finesse]
  thieves:
    name: Thieves
    text: Picklocks, rope and pockets inside pockets.
    actions: [skulk, finesse, tinker]
  trappers:
    name: Trappers
    text: Nets, snares and ripe bait.
    actions: [tinker, skulk, scan]
  tricksters:
    name: Tricksters
    text: Wigs, loaded dice and forged papers.
    actions: [trick, banter, skulk]
  witches:
    name: Witches
    text: Bones, dried toads and a communal kettle.
    actions: [invoke, trick, threaten]
  workers:
    name: Workers
    text: Buckets, barrows and bad backs.
    actions: [tinker, smash, banter]

minion_impulses:
  addicted:
    name: Addicted
    text: There is one thing that they cannot go a day without.
  aggressive:
    name: Aggressive
    text: They start the fight, whatever the plan was.
  disloyal:
    name: Disloyal
    text: They are always open to a better offer.
  greedy:
    name: Greedy
    text: Anything shiny comes before the job.
  impatient:
    name: Impatient
    text: They go on two.
  lazy:
    name: Lazy
    text: They do the least that might pass for obedience.
  moody:
    name: Moody
    text: One harsh word and they sulk for a week.
  superstitious:
    name: Superstitious
    text: They see omens everywhere, and all of them are bad.

minion_upgrades:
  adept:
    name: Adept
    text: They know enough magic for one spell of tier 2 each cycle.
    effects:
      - {by: minions, rolls: spell, uses: 1, free_spell: 2}
  equipped:
    name: Equipped
    tags: [elite]
    text: Their kit turns one kind of harm aside, once a cycle.
    effects:
      - defence: whatever their kit would stop
  expendable:
    name: Expendable
    text: If they are wiped out, more turn up by the next recovery, at no cost.
    replaced: true
    only_with: [companion]
  fluent:
    name: Fluent
    text: They can make themselves understood in the light tongue.
    tags: [light-tongue]
  mindset:
    name: Mindset
    tags: [elite]
    text: One conviction never fails them, such as being fearless, loyal or zealous.
  strapped:
    name: Strapped
    text: Once a cycle they turn out to have something from their master's supply.
    effects:
      - supply_slots: +1
  trained:
    name: Trained
    tags: [elite]
    text: They get +1d on one downtime activity.
    one_activity: true
    effects:
      - {by: minions, rolls: downtime, dice: +1}
  versatile:
    name: Versatile
    tags: [elite]
    text: They learn three more actions, at 2, 1 and 1 dots.
    actions: [2, 1, 1]
  companion:
    name: Companion
    text: >-
      They go raiding without pay, and are not counted among their master's packs. If they fall,
      their player says what became of them, and they can be recruited again.
    for_sale: false
    raids_free: true
    takes_slot: false
    returns: true
