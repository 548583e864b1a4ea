# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The world's answer to a raid that strayed from its plan.
tables:
  blowback-type:
    name: Blowback type
    text: Roll for the kind of trouble when you would rather invent the details.
    dice: d6
    rows:
      1: A weak invasion
      2: An invasion
      3: A strong invasion
      4: A hard road home
      5: The factions make a move
      6: Someone is ambushed or taken

  blowback-minor:
    name: Minor blowback
    text: Roll after a mixed blowback roll. It is a nuisance, and it can't be resisted.
    dice: d66
    rows:
      11: A loot sack has a hole in it. The trail of spoons runs right to your door.
      12: A widow spends her savings on one cheap adventurer, who sets out today.
      13: Some farmhands follow you home, braver with every swig.
      14: A child has stowed away in the plunder and thinks this is wonderful.
      15: A bloodhound pup tails you, wagging. Its owners are a mile behind.
      16: A novice party takes the bounty on you, having misread the number of monsters.
      21: The ford is in flood. Each of you leaves something behind or pays cost to cross.
      22: Fog turns you round, and dawn finds you on a village green.
      23: The short cut runs through a giant's vegetable patch. She is weeding.
      24: A wedding party blocks the only bridge and will be dancing until morning.
      25: You bed down in stinging weed. The rash costs you 1d next downtime.
      26: The getaway cart sheds a wheel within sight of a watchtower.
      31: A troll has put up a toll gate since you came by. It wants 1 gold or a minion.
      32: Part of the loot starts calling for its owner.
      33: Wolves keep pace with you, watching whoever limps.
      34: You hide in a ditch for three days. Tick every faction clock once.
      35: A pack wanders off after a smell of bacon and misses the next raid.
      36: A sinkhole drops one of you into a barrow whose tenant is a light sleeper.
      41: Your victims buy geese and bells. Take -1d on engagement when you next hit them.
      42: Wanted posters go up. One likeness is excellent and another is insulting.
      43: The locals bury their silver. Your next raid here has 1d less loot.
      44: "The target sends for help. Start a 6-tick clock: Reinforcements."
      45: A dark faction had been saving that target, and expects an apology with gold in it.
      46: A ballad about the raid makes you ridiculous. Your minions are humming it.
      51: A vile friend is pulled in for questioning and won't be seen with you this cycle.
      52: Two quarrelling villages make peace in order to hate you properly.
      53: A priest blesses the boundary stones, which now ring as you pass.
      54: Bandits take the credit for your work, and recruits flock to them.
      55: Traders switch to a longer road with guards on it.
      56: "A survivor starts sketching your tracks. Start a 4-tick clock: Lair found."
      61: A poacher's snare hoists one of you into a tree, with the bell still jangling.
      62: A straggling pack is put in the stocks. They will talk by tomorrow.
      63: Goblin toughs step out of the bushes to rob the robbers.
      64: One archer shadows you home, loosing an arrow whenever you rest.
      65: A knight bars the path and insists on single combat with your smallest.
      66: The abandoned wine wagon was bait. Your minions have already drunk from it.

  blowback-major:
    name: Major blowback
    text: Roll after a failed blowback roll. It can't wait, and it can't be resisted.
    dice: d66
    rows:
      11: Someone you killed had a famous sister. She is at the entrance with her whole party.
      12: You come home to find the door off its hinges and boot prints going down.
      13: The temple declares a holy war. Its vanguard invades before you can unpack.
      14: The best piece of loot is a beacon, and a war mage is stepping out of it.
      15: A prize is posted for your heads. Two parties invade at once, racing each other.
      16: Engineers arrive under guard and start turning a river towards your entrance.
      21: Every survivor you ever spared has joined one company. They know your habits.
      22: "An army digs in around your hill. Start an 8-tick clock: Starved out."
      23: A captured minion leads veterans in by a way you never knew about.
      24: They fire the heath behind you, and the wind is on their side.
      25: The bridge is down, the gorge is deep, and that dust is cavalry.
      26: A blizzard pins you in the open for days. Skip your next recovery.
      31: You flee into a fairy ring. The host will release all of you but one.
      32: The Wild Hunt crosses your trail and prefers it to the stag's.
      33: Your stolen barge comes round the bend into a chain and two ballistas.
      34: The only cave for miles has a mother wyvern at the back.
      35: The marsh is taking the loot cart, and a pack with it. You can pull out one.
      36: A dying priest's curse takes hold. Every road leads back to the raid.
      41: Outrage fills the target's coffers and barracks. The faction gains a tier.
      42: Two light factions sign a pact. Raid either and you face both.
      43: Grief speeds their work. Fill the target faction's fullest clock.
      44: Soldiers burn out your closest allies, who lose a tier and know whom to blame.
      45: A vile friend is to hang at dawn, unless they say where you live.
      46: Beacons go up on every hill. Take -1d on engagement until they are toppled.
      51: An inquisitor works out your master plan and moves to guard its next step.
      52: The dark factions vote you bad for business. None will deal with you unpaid.
      53: A frightened town pays a dragon for protection, and it wants to impress.
      54: "A child who saw the raid is named in a prophecy. Start a 6-tick clock: Chosen."
      55: Nets drop from the trees. One of you is bound for a menagerie in the capital.
      56: Crossbows rise on both lips of the ravine. An officer clears his throat.
      61: Your rearguard is taken alive. The ransom note asks for a Wicked One in trade.
      62: An assassin rode home among your minions and strikes during the revel.
      63: Your safe house has been sold. The doors bolt from outside and you smell pitch.
      64: The prisoner you carried off is a werebear, and here comes the moon.
      65: Your next target is a stage set, and every peasant in it is a soldier.
      66: You wake in chains in a courtroom. The jury is made up of your victims.
