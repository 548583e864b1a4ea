# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# What may go wrong in each position, which `wo rules` offers.
tables:
  consequences-dominant:
    name: Annoying consequences
    since: 1.1.0
    rows:
      - It takes twice as long, and your allies are watching.
      - You get only half of what you reached for.
      - A dog lifts its head and starts to listen.
      - You drop something small, and it rolls into the light.
      - You are soaked in something that can be smelled a street away.
      - The tool bends. It will do for one more job.
      - Someone saw a shape, and is coming with a candle.
      - A minion laughs, and will tell the others.
      - You leave a very clear footprint.
      - They do as you say, but want a trinket for it.
      - The easy way closes. Your next roll is at default.
      - Your cloak is caught, and stays behind.
      - The door opens, and now it won't shut.
      - You scare off the one who knew where things are.

  consequences-default:
    name: Frustrating consequences
    since: 1.1.0
    rows:
      - A cudgel finds your knee. Take shock to Muscles.
      - A lantern is flung in your face. Take shock to Brains.
      - Someone starts a hymn, and means it. Take shock to Guts.
      - A guard gets away and runs for the bell.
      - Your weapon skids under something heavy.
      - You are backed into a corner. Your next roll is dire.
      - A strap parts. Lose an item of supply or 1 gold.
      - The floor gives, and you land a storey below the others.
      - They agree, but keep one of your minions as a pledge.
      - The prize is damaged, and worth less.
      - A second patrol comes round the corner.
      - Someone gets a good look, and knows your name.
      - A lamp goes over, and the straw catches.
      - Your pack loses its nerve and its morale.

  consequences-dire:
    name: Devastating consequences
    since: 1.1.0
    rows:
      - A spear goes in and stays in. You are bloodied.
      - You fall the whole way down. You are bloodied.
      - Holy water, full in the face. You are bloodied.
      - A net, then boots, then chains. You are taken.
      - Your best piece of gear is broken past mending.
      - The roof comes down between you and the way out.
      - Your minions take the volley for you, and are bloodied.
      - The prize goes into the river.
      - A hero arrives, rested and in armour.
      - You are pinned with a blade at your throat. Your next roll is deadly.
      - They now know where the dungeon is.
      - A vile friend is seen helping you, and will hang for it.
      - Two factions make peace in order to hunt you.
      - The whole garrison turns out, and the gates are shut.

  consequences-deadly:
    name: Deadly consequences
    since: 1.1.0
    rows:
      - The lance goes through you and into the door behind.
      - The ledge crumbles, and there is time to think on the way down.
      - The portcullis drops when you are halfway under it.
      - Twenty bows are loosed at once.
      - The river takes you under the ice.
      - The spell turns round and comes home.
      - A saint's light leaves only your shadow on the wall.
      - The mob has brought a rope, and there is a tree.
      - The powder goes up with you on top of it.
      - The tunnel closes like a fist.
      - The hero makes a short speech and one clean cut.
      - The wine was poisoned, and you asked for more.
      - The thing that you summoned takes you as its fee.
      - A farm boy's lucky stone hits the one soft place.
