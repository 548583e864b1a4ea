# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# What the diggers break into, by how the discovery roll went.
tables:
  discovery-type:
    name: Discovery type
    text: Roll for the kind of find when you would rather invent the details.
    dice: d6
    rows:
      1: "Earth: a cavern, a rift or some other work of the rock itself"
      2: "Liquid: something that pools, drips or runs, and may even be water"
      3: "Ruin: whatever earlier builders left down here"
      4: "Riches: a seam, a crop or somebody's cache"
      5: "Neighbour: a beast, a hermit or a whole people"
      6: "Wonder: loose magic, or a machine that outlived its maker"

  discovery-harmful:
    name: Harmful discovery
    text: Roll after a failed discovery roll. The first die gives the discovery type.
    dice: d66
    rows:
      11: A gentle, dry, well-drained cave that leads from the road to your inner halls.
      12: A gallery of rotten shale. Any fight nearby brings the roof down.
      13: A whispering fissure that carries your every word to a village well.
      14: A shaft that pours noon sunlight across your main corridor.
      15: A bed of sucking sand, a little wider each cycle.
      16: A pocket of firedamp. No flame is safe within two rooms.
      21: A blessed spring. Adventurers who drink here heal a slash.
      22: A tidal sump that floods your lowest tunnel twice a day.
      23: A town sewer, inspected monthly by armed men.
      24: A still pool whose reflections climb out and cause trouble in your name.
      25: A stream of natural spirits. Minions posted near it are always drunk.
      26: A creeping tongue of lava, headed for your newest room.
      31: A hero's tomb, with a fine sword waiting for the first worthy visitor.
      32: A warded chapel where invaders can rest and no monster can follow.
      33: A dwarven highway, closed for repairs and due to reopen.
      34: A plague pit, bricked up from the outside for good reason.
      35: A belfry sunk to its roof. The bell tolls whenever you leave on a raid.
      36: A stone model of your dungeon, traps and all, that keeps itself up to date.
      41: A vein of false gold. Word gets out, and the prospectors come.
      42: Cursed coins, already in your minions' pockets. Nobody will share anything.
      43: A forgotten powder store, sweating in the heat.
      44: Delicious truffles that make creatures gentle for days.
      45: A lodestone seam that drags the iron parts of your traps out of true.
      46: The crown jewels, hidden by a thief. The crown has never stopped looking.
      51: A nest of rust beetles with a taste for locks.
      52: A hermit saint, who is making real progress with your minions.
      53: A hive of digger wasps that need warm bodies for their eggs.
      54: A gnomish listening post. The chair is still warm.
      55: A basilisk, awake, in what was going to be your corridor.
      56: An older, grander monster who thanks you for building the extension.
      61: A teleport circle whose other end is in an adventurers' guildhall.
      62: A brass sentinel that tidies up, disarming every trap it finds.
      63: A crystal that swallows spells and spits them out at mealtimes.
      64: A patch of slow time. Minions answering an alarm through it arrive tomorrow.
      65: An idol that makes everyone near it answer questions truthfully.
      66: "A ticking sphere as big as a barn. Start an 8-tick clock: It opens."

  discovery-neutral:
    name: Neutral discovery
    text: Roll after a mixed discovery roll. The first die gives the discovery type.
    dice: d66
    rows:
      11: A forest of stone columns, each ringing a different note.
      12: A pit with no bottom. Things dropped in fall past again a week later.
      13: A geode big enough to dance in, and sharp all over.
      14: The ribcage of a sea monster, set in the rock like a vaulted hall.
      15: A cave that breathes in all day and out all night.
      16: A steep chute of polished marble. Down is quick.
      21: A black lake with one island and one chair.
      22: A hot mud pool. The minions love it and are hard to get out.
      23: A waterfall loud enough to hide any noise, yours or theirs.
      24: A river that brings down rubbish from a city nobody has heard of.
      25: A spring that turns whatever is left in it to stone within a month.
      26: A pond of quicksilver, lying on the ceiling.
      31: A buried street, with the tables still laid for supper.
      32: A theatre whose skeleton audience applauds any death.
      33: A huge door with no wall around it, locked.
      34: A failed dungeon. Its last lord has scratched advice on the walls.
      35: A colossal stone head with a room behind each eye.
      36: Mine rails and one cart, running off into the dark.
      41: A seam of rock salt, and the well-preserved miners who found it first.
      42: Four hundred wheels of ancient cheese. Call it a shared supply.
      43: A meadow of glowing moss that keeps footprints for a day.
      44: A clay army, unarmed, unpainted and so far unmoving.
      45: Chests of paper money from a fallen empire.
      46: A thicket of pale roots, a steady supply of bad firewood.
      51: A herd of blind white goats that eat anything.
      52: Mushroom folk who trade fairly, at one word an hour.
      53: A sleeping giant. The warmth is welcome and the snoring is not.
      54: A ghost miner who warns everyone of danger, friend or foe.
      55: A sphinx between jobs, trying out new riddles.
      56: Giant snails on a yearly migration through this exact spot.
      61: A chamber where down is the north wall.
      62: A window onto the sea floor. Sometimes something looks back.
      63: A machine that prints tomorrow's weather for another continent.
      64: An arch that swaps the voices of any two who pass together.
      65: A cavern with its own small moon.
      66: A lever marked NO in eleven languages.

  discovery-helpful:
    name: Helpful discovery
    text: Roll after a success, twice after a critical. The first die gives the discovery type.
    dice: d66
    rows:
      11: A chasm with one thin bridge, just where you would have put it.
      12: A warm, dry cave that needs only straw to be a minion lair.
      13: A hidden chimney to a crag with a view of every road.
      14: A slope of loose boulders above the way in. It is a tier 2 trap.
      15: An echo gallery that brings any footstep at the entrance to the sanctum.
      16: A row of stone cages grown from stalactites. Add a prison.
      21: A hidden river, with a punt, that comes out behind a town's walls.
      22: A sulphur bath that mends one bloodied monster each cycle.
      23: A tar seep, good for a steady supply of sticky, burning things.
      24: An acid moat that curls neatly round your weakest spot.
      25: An inky pool that answers one question a cycle about anyone asleep.
      26:
        text: A spring of something useful. Bottle a shared supply.
        table: potions
      31:
        text: A sealed wing of an older dungeon, with one room in working order.
        table: dungeon-tier-3-rooms
      32: A tyrant's torture chamber, the tools oiled and hung by size.
      33: A vault door on good hinges, key included. It is a tier 3 lock.
      34: A smugglers' stair that ends behind a tavern's barrels.
      35: A hall of shifting mirrors. It is a tier 2 trick.
      36: An altar to a starved god, who gives each of you a dark heart for noticing.
      41: A legion's lost pay chest. It comes to 2 gold each.
      42: A king's grave goods, unguarded. Make a 3d loot roll.
      43: A rebel armoury packed in grease, enough to make one pack equipped.
      44: A bed of deathcaps, giving a steady supply of poison.
      45: Crates holding all the materials for a tier 3 room you want.
      46:
        text: An alchemist's bolt-hole with a shared supply on the shelf.
        table: concoctions
      51:
        text: A hungry beast that takes you for its mother. It is a tier 2 creature.
        table: creature-kinds
      52: A lost tribe of imps, keen to show off. Imps take +1d next downtime.
      53: Skeleton soldiers still awaiting orders. Recruit them as a pack for free.
      54: A walled-up royal adviser, undead and bitter, who knows three secrets.
      55: A deep-folk bazaar that buys prisoners and asks nothing.
      56: A tame rock worm. Tick a building project twice each cycle that you feed it.
      61:
        text: A dead wizard, still holding the thing that failed to save him.
        table: magic-items
      62:
        text: An inventor's last work, under a dust sheet.
        table: contraptions
      63: A mirror you can step through to one noble's dressing room.
      64: A knot of ley lines, which serves as the place of power for any ritual.
      65: A digging engine with fuel for one job. Finish any tunnel or tier 1 room.
      66: A black throne. Minions who see you sit on it gain morale, once a cycle.
