# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# Monster science: things to brew and things to bolt together.
tables:
  concoctions:
    name: Concoctions
    text: Rows 11-26 are tier 1, 31-46 tier 2 and 51-66 tier 3. Each ends with its flaw.
    dice: d66
    rows:
      11: Glowstick (tier 1). Torchlight with no flame. You don't get to pick the colour.
      12: Stink bomb (tier 1). A roomful of people lose their lunch. It seeps in your bag.
      13: Sneezing powder (tier 1). One sniff and they are helpless. Getting it up a nose is fiddly.
      14: Itching dust (tier 1). They will tear off armour to scratch. Mind the breeze.
      15: Firedancer (tier 1). A zigzag of sparks and a bang. Some come home.
      16: Wide-eye tablets (tier 1). No need for sleep tonight. The dreams come anyway.
      21: Blistermaker (tier 1). A smear raises boils. They will smell you coming.
      22: Fire oil (tier 1). One spark should set it blazing. It is never the first spark.
      23: Darkwater (tier 1). A pond goes black as pitch. So do your guilty fingers.
      24: Painkiller (tier 1). Muscles shock costs you no dice. Rolling no longer clears it.
      25: Beastlure (tier 1). One kind of animal comes running. You smell of it for days.
      26: Shrieker (tier 1). An alarm that screams at light. It also screams at nothing.
      31: Stonemelt (tier 2). Rock runs like wax. Nobody can see for the fumes.
      32: Tarbomb (tier 2). Glues the target in place. The drips point back to you.
      33: Nervewrecker (tier 2). They lock rigid for a while. After that, nothing hurts them.
      34: Thunderstone (tier 2). Smash it for a dazzling flash. It scorches pockets.
      35: Zoner (tier 2). Brains can't be shocked. Any other shock costs 2d.
      36: Metalshards (tier 2). A storm of nails for everyone nearby. A nudge sets it off.
      41: Firebomb (tier 2). A bottle of instant blaze. Light it and throw in one motion.
      42: Quicksleep (tier 2). They drop where they stand. Count ten and they are up.
      43: Suregrip (tier 2). Any wall is a ladder. Good luck putting down your knife.
      44: Friendmaker (tier 2). One squirt and they adore you. They loathe your companions.
      45: Dreadfood (tier 2). The eater sees horrors. Some choose to fight them.
      46: Outburst draught (tier 2). Whatever they feel most, they do. It spreads to onlookers.
      51: Bottled fury (tier 3). No wound drops you while it lasts. Death can't be resisted.
      52: Lightbender (tier 3). Light slides round you unseen. Little of it reaches your eyes.
      53: Quickfreeze (tier 3). Midwinter, wall to wall. The glass is eggshell thin.
      54: Zombiejuice (tier 3). The newly dead rise and slaughter. Bits drop off by the minute.
      55: Heartstop (tier 3). You would fool an undertaker. Rising costs Guts shock.
      56: Essence of night (tier 3). Uncork midnight over a whole field. Frost comes with it.
      61: Quickrust (tier 3). Iron crumbles to red dust. The lid has rusted on too.
      62: Kaboom (tier 3). Where a building stood, a hole. It picks its own moment.
      63: Anti-gravity torch (tier 3). Things fall upwards in its light. You wade as if in honey.
      64: Magnetiser (tier 3). Splashed iron grabs all other iron. It starts when it likes.
      65: Unarcana stone (tier 3). Spells die near it. So do your own gadgets.
      66: Tremorbead (tier 3). Drop it for an earthquake. Do not run while carrying it.

  contraptions:
    name: Contraptions
    text: Rows 11-26 are tier 1, 31-46 tier 2 and 51-66 tier 3. Each ends with its flaw.
    dice: d66
    rows:
      11: Lighter (tier 1). A flame at the flick of a thumb. One knock and it is scrap.
      12: Gas mask (tier 1). Breathe any fumes in comfort. The eyepieces fog.
      13: Monocle spyglass (tier 1). Count buttons on a distant guard. You reel afterwards.
      14: Rapid-reload crossbow (tier 1). A bolt is always ready. Now and then it jams.
      15: Candlehelm (tier 1). Light, with both hands free. Hot wax finds your eyes.
      16: Rope launcher (tier 1). Puts a line across a gorge. Cranking it takes an age.
      21: Snorkel (tier 1). Lurk in the moat all day. The pipe fools nobody.
      22: Spring-loaded dagger (tier 1). From sleeve to fist in a blink. Avoid handshakes.
      23: Concoction launcher (tier 1). Lobs a flask over a wall. It is like lugging a calf.
      24: Bear trap (tier 1). Holds a leg until you return. Collecting it costs fingers.
      25: Corner mirror (tier 1). Peek without showing your snout. It cracks at a tap.
      26: High-pitch whistle (tier 1). A signal for hounds alone. Your skull throbs.
      31: Parachute (tier 2). Survive any drop. Your ankles may not.
      32: Shockstick (tier 2). One jab leaves them twitching. The handle conducts.
      33: Portable trampoline (tier 2). Upstairs windows become doors. It refuses to fold.
      34: Welding torch (tier 2). Seal a gate, or a knight. Your fur will smoulder.
      35: Escape balloon (tier 2). Pull the cord and leave. The wind chooses where.
      36: Spring boots (tier 2). Clear a cottage in a bound. Then sit down and rewind them.
      41: Glider (tier 2). Swoop from any height to any spot. You will scream throughout.
      42: Mining drill (tier 2). Chews through rock. Run it at home for -1d to calamity.
      43: Sticky gloves (tier 2). Swarm up sheer stone. Down was left out of the design.
      44: Two-wheeler (tier 2). Outpace a horse on a good road. Stop by hitting something.
      45: Electromagnet (tier 2). Snatches swords from hands. The off switch bites.
      46: Retract-o-claw (tier 2). Grabs a prize across the room. It reels in by inches.
      51: Rocket pack (tier 3). Real flight, at a shriek. It does not wait to be asked.
      52: Night-vision goggles (tier 3). Midnight looks like noon. One candle dazzles you.
      53: Chainsaw (tier 3). Doors and defenders part alike. It has no safe end.
      54: Rocket boots (tier 3). Cross a courtyard in a heartbeat. They stop and you don't.
      55: Flamethrower (tier 3). Clears a corridor. The tank is small, thin and on your back.
      56: Waterbreather (tier 3). Stroll along the lake bed. The porthole is coin-sized.
      61: Auto-lockpick (tier 3). Attacks a lock with its own tier in dice. What a racket.
      62: Backpack catapult (tier 3). A siege engine for one. It fills a second slot.
      63: Clockwork servant (tier 3). Does its one chore for ever. Damp is fatal.
      64: Laser eye (tier 3). A glare that burns holes. Each shot brings Brains shock.
      65: Robotic limb (tier 3). As good as the one you lost. It has opinions.
      66: Boomstick (tier 3). Whatever was close is gone. Friends should stand well back.
