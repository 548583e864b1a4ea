# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# Prices to offer a player for one more die.
tables:
  dark-bargains:
    name: Dark bargains
    text: The player takes +1d, and this happens however the roll goes.
    dice: d66
    rows:
      11: Your weapon sticks fast in whatever it hits next.
      12: Your pack splits. Mark a supply slot and get nothing for it.
      13: You leave behind something that could only be yours.
      14: It costs 1 gold, dropped, melted or paid as a bribe.
      15: The best of the loot gets broken.
      16: You use an ally's gear for this, without asking, and ruin it.
      21: Something tears inside you. Take shock to Muscles.
      22: You see what you were not meant to. Take shock to Brains.
      23: For a moment you feel pity. Take shock to Guts.
      24: You push too far. Take 1 stress.
      25: You come away with a scar that anyone could describe.
      26: You catch something, and it will be all over the dungeon by next week.
      31: A minion is standing in exactly the wrong place.
      32: Your pack sees you flinch and loses its morale.
      33: An ally is left holding your end. Their next position is worse.
      34: You promise a vile friend a favour, to be named later.
      35: You gloat, and let slip the next step of the master plan.
      36: You must follow your dark impulse at the next chance, with no heart for it.
      41: Every dog for a mile starts barking.
      42: A witness slips away with a very good look at you.
      43: The way you came in is no longer a way out.
      44: "Something catches fire. Start a 4-tick clock: Inferno."
      45: The guard changes early, and now there are twice as many.
      46: You end up alone on the wrong side of a door.
      51: The nearest danger clock ticks twice.
      52: Your foe learns the move. It will not work on them again.
      53: A nobody swears vengeance and will return as an adventurer.
      54: A hero was staying the night here, and is now looking for their boots.
      55: The one you hurt belongs to a faction that liked you.
      56: This gives a faction the excuse it wanted. Tick its clock.
      61: A god notices.
      62: A spirit lends a hand, then follows you home.
      63: The plan is in tatters. Take -1d on the blowback roll.
      64: The story gets home before you do. Take -1d on the calamity roll.
      65: Someone you wanted alive does not stay that way.
      66: The GM writes down a price, folds the paper and keeps it for later.
