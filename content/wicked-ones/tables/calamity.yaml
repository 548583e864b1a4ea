# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# Trouble at home, for when the calamity roll goes badly.
tables:
  calamity-type:
    name: Calamity type
    text: Roll for the kind of trouble when you would rather invent the details.
    dice: d6
    rows:
      1: A weak invasion
      2: An invasion
      3-4: Trouble among the denizens
      5: The dungeon itself gives way
      6: Outsiders meddle

  calamity-minor:
    name: Minor calamity
    text: Roll after a mixed calamity roll. It is a nuisance, and it can't be resisted.
    dice: d66
    rows:
      11: A squire and two hirelings creep in on a dare. One has an important mother.
      12: Shepherds come down the tunnel with cudgels, following a trail of wool.
      13: A surveyor and her guards start measuring your halls for a wine cellar.
      14: A retired hero totters in for one last adventure. He is still quite good.
      15: Pilgrims mistake the entrance for a shrine and leave word for others to follow.
      16: A badger the size of a pony has claimed the busiest corridor.
      21: The imps have oiled everything. One trap is a tier lower until it is repaired.
      22: An imp swallows the key to your best lock. The door is stuck open.
      23: The imps elect a king and spend their next downtime action on his coronation.
      24: Two packs claim the same sleeping spot. Whichever you rule against loses its morale.
      25: A pack has pawned its kit. Pay 1 gold or strike off an upgrade.
      26: Minions have been charging locals for tours. One trick now fools nobody.
      31: A creature is moulting and will not fight until someone helps it peel.
      32: A creature has laid eggs across a doorway and guards them from everyone.
      33: Lice. Every Wicked One starts the next raid with shock to Guts.
      34: A pack has adopted a prisoner as its mascot and hides him from you.
      35: Someone does a fine impression of a Wicked One, who walks in halfway through.
      36: The cook has been eaten. No pack takes a downtime action until you find another.
      41: A spring bursts through the floor. One room is useless for a cycle.
      42: Roots heave a tunnel shut. Clearing it is a tier 1 project.
      43: The latrine wall fails, uphill of the sanctum.
      44: Woodworm gets into the scaffolding. Wipe 2 ticks off a project.
      45: "A ceiling sags onto one groaning prop. Start a 4-tick clock: Cave-in."
      46: Your smoke has found a crack to the surface and can be seen for miles.
      51: Every light gutters out and will not catch again. Something likes it that way.
      52: The floor drops under a Wicked One, who is now wedged head down over a chasm.
      53: A lair floods, and its creature moves into somebody's bedroom.
      54: Damp ruins the stores. Each Wicked One marks a supply slot.
      55: A rockfall bloodies a pack and buries its lunch. They are digging for the lunch.
      56: Two digging crews meet by mistake, making a shortcut round a defence.
      61: A dark faction's envoy moves in, eats for six and counts your guards.
      62: A vile friend turns up to hide, about an hour ahead of the reason.
      63: A rival dungeon nails up offers of better pay. One pack is packing.
      64: The last owner's ghost objects to the changes, loudly, all night.
      65: A pedlar sells your minions a barrel of something. They are now blue and no use.
      66: A devil presents the deeds to this hill and asks for 1 gold in back rent.

  calamity-major:
    name: Major calamity
    text: Roll after a failed calamity roll. It can't wait, and it can't be resisted.
    dice: d66
    rows:
      11: A seasoned party walks in, guided by a minion you left for dead.
      12: Dwarven sappers breach your deepest level, with the old deeds and new axes.
      13: A paladin plants a banner at your door. Volunteers gather under it by the hour.
      14: Your newest prisoner meant to be caught. The cells are open and her friends are here.
      15: Monster hunters light wet straw at every air shaft and wait with nets.
      16: Rival Wicked Ones invade with their minions, and with carts for your hoard.
      21: The packs barricade the sanctum with you outside and crown one of their own.
      22: Your strongest creature snaps its chain and eats its way towards the hoard.
      23: The imps down tools, having first jammed every trap and lock.
      24: The hoard is painted gravel below the top layer. Find the rest or lose a tier.
      25: A prophet rises among the minions. His god wants one Wicked One, roasted.
      26: A feud turns into open war. Each side holds a tier 3 room and wants your blessing.
      31: Fever sweeps the lairs. Every pack is bloodied until you steal a cure.
      32: One of your minions is a shapeshifter. The real one has just been found, weeks dead.
      33: A Wicked One wakes bloodied, with a trusted minion raising the knife again.
      34: The larder is bare and the packs are drawing lots. Your names are in the hat.
      35: Everything you ever killed here gets up at once.
      36: A creature was only the larva. The cocoon is splitting.
      41: "The diggers strike the bed of a lake. Start a 6-tick clock: Drowned halls."
      42: A chasm splits the dungeon in two, with the defences all on the wrong half.
      43: Fire takes hold in a tier 3 room, and the draught is towards the sanctum.
      44: The stairway falls in. You are below it and the air shafts are above.
      45: A landslide peels off the hillside and leaves an inner room open to the sky.
      46: "Bad air creeps up from the depths. Start a 4-tick clock: Nobody wakes."
      51: A tier 3 room sinks whole into the dark. Things below begin to use it.
      52: One wall turns out to be the flank of something. It rolls over.
      53: Old wards flare awake, and every trap now hunts its makers.
      54: The hoard's weight breaks the floor. It lands in someone else's throne room.
      55: Holy water seeps from a new chapel overhead, burning whatever it drips on.
      56: "Stone-eating grubs swarm in. Start an 8-tick clock: Nothing left to stand on."
      61: A dragon pushes its head into the entrance and announces that it lives here now.
      62: A dark warlord demands half your packs by dawn. His army is already outside.
      63: A vile friend has sold your floor plan. Copies are a penny in every tavern.
      64: While you were busy at home, the faction clock you feared most has filled.
      65: A power you once swore by arrives to collect, and takes hold of a Wicked One.
      66: An angel seals the entrance and starts down the halls, in no hurry.
