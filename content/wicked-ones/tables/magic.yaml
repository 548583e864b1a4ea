# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# Potions to brew and enchanted things to find.
tables:
  potions:
    name: Potions
    text: Rows 11-26 are tier 1, 31-46 tier 2 and 51-66 tier 3. Each ends with its flaw.
    dice: d66
    rows:
      11: Blowfish (tier 1). You swell up and bob like a cork. The river does the steering.
      12: Sticky (tier 1). Bonds anything to anything. Usually that includes your thumb.
      13: Firefly (tier 1). Your belly flashes like a beacon. Here come the moths.
      14: Lies (tier 1). Only falsehoods leave your mouth. You believe all you hear.
      15: Mixed visions (tier 1). Three futures, one of them real. Your head splits.
      16: Cowardice (tier 1). A splash sends them fleeing. They come back twice as brave.
      21: Illusory form (tier 1). Pass for someone of your own kind. Never turn round.
      22: Slipperiness (tier 1). No boot can grip the floor. No hand can grip the flask.
      23: Blinding (tier 1). Their world goes black. It tends to splash back.
      24: Giantvoice (tier 1). Be heard across the valley. Then whisper for a day.
      25: Strength (tier 1). Lift a laden cart. Afterwards you can't lift a spoon.
      26: Speed (tier 1). Run down a galloping rider. You have about ten breaths.
      31: Terror (tier 2). A horror rises from the puddle. It is the one you dread.
      32: Firebreath (tier 2). Belch a sheet of flame. Your kit goes up as well.
      33: Spiderlegs (tier 2). Sprout eight and scuttle anywhere. You must feed soon.
      34: Portable doorway (tier 2). Splash a wall and step through. The last in line should hurry.
      35: Speedy (tier 2). Twice the pace at everything. Halting takes a wall.
      36: Blur (tier 2). Gain a defence against arrows. Using it flings you somewhere close.
      41: Dalgeth's brew (tier 2). To them, every friend rings false. Later they know why.
      42: Squallsight (tier 2). Declare what the sky will do. Local beasts take offence.
      43: Turnheart (tier 2). They wonder why they ever came. Its bearer looks shifty to all.
      44: Wizardwick (tier 2). A flame that soaks up spells. Once full, it wants to burst.
      45: Mindwall (tier 2). Gain a defence against charms. Once spent, your mind lies open.
      46: Snakejaw (tier 2). Gulp down a whole guard and stroll off. The flavour lingers.
      51: Invisibility (tier 3). No eye can find you. Touch anything and you flicker into view.
      52: Tongues (tier 3). Hold forth in a foreign speech. The replies are gibberish.
      53: Ratsize (tier 3). Any drain is a doorway. Every cat can smell dinner.
      54: Mimic (tier 3). Become furniture with teeth. It wears off without warning.
      55: Earbug (tier 3). Foreign talk becomes plain. You have no way to answer.
      56: Freeshade (tier 3). Your shadow peels off to serve you. It gets a taste for liberty.
      61: Animal form (tier 3). Wear a beast's shape. Its urges become a dark impulse.
      62: Quickmend (tier 3). Clears bloodied and Muscles shock. Brains is left shocked.
      63: Mooncurse (tier 3). The drinker howls next full moon. Wolves hunt the bottle.
      64: Expertise (tier 3). Briefly, one action rolls 3d. The other eight suffer -1d.
      65: Intangible (tier 3). Drift through stone like smoke. You stay smoke until recovery.
      66: Ironskin (tier 3). Blades ring off your hide. A snail could outflank you.

  magic-items:
    name: Magic items
    text: Rows 11-26 are tier 1, 31-46 tier 2 and 51-66 tier 3. Each ends with its flaw.
    dice: d66
    rows:
      11: Bag of luck (tier 1). Rummage for any everyday thing. It has a sense of humour.
      12: Driftcloak (tier 1). Fall like a leaf. Land where a leaf would.
      13: Ember ring (tier 1). Snap your fingers to start a fire. Your knuckle blisters.
      14: Marionette (tier 1). Obeys one easy order. Then it goes exploring.
      15: Waterstep boots (tier 1). A lake is a road. Stand still and it is a lake again.
      16: Spidersilk lute (tier 1). Every spider near comes to listen. They hate the player too.
      21: Bouncy boots (tier 1). No fall can hurt you. The rebound goes anywhere.
      22: Grasping shield (tier 1). Its branches snatch at foes. It cowers from an axe.
      23: Vision helm (tier 1). See like a hawk. Hear like a turnip.
      24: Snake lock (tier 1). Coils any door shut. Removing it means getting bitten.
      25: Tracking jewel (tier 1). You feel where it lies. If it cracks, you are bloodied.
      26: Soul flask (tier 1). Room for one departed spirit. It knocks when you are hiding.
      31: Displacement arrows (tier 2). The target pops up somewhere close. Perhaps behind you.
      32: Immovable armour (tier 2). A bull could not shift you. Your top speed is a plod.
      33: Spiteskull (tier 2). Throw it and it hangs on by the teeth. It hopes to trade you up.
      34: Endless bottle (tier 2). A millpond fits inside. There is no pouring just a little.
      35: Bag of devouring (tier 2). Objects go in and are no more. It whines for seconds.
      36: Lookout cap (tier 2). Squeaks when you are watched. It frets when you are not.
      41: Thundering mace (tier 2). Each blow sends them flying. The next parish hears it.
      42: Dancebox (tier 2). Idle feet have to jig. You will come to hate the tune.
      43: Eye of Melawa (tier 2). No falsehood or glamour survives it. Its flare dazzles all.
      44: Cursed coin (tier 2). Its keeper slowly turns miser. It itches to change hands.
      45: Blink boots (tier 2). Step here, arrive across the room. Your wits follow later.
      46: Bloodstone (tier 2). Closes an injury. Each time it wants a soak in nobler blood.
      51: Goldmonger's tooth (tier 3). One bite leaves solid gold. Some statues wake up.
      52: Rust shield (tier 3). Steel that strikes it flakes away. So, bit by bit, does it.
      53: Werepelt (tier 3). Change shape under a full moon. Think rabbit, not wolf.
      54: Cursed mirror (tier 3). Its maker overhears each gazer's mind. Madness creeps in.
      55: Stasis ring (tier 3). Hang frozen and untouchable a moment. You are blind meanwhile.
      56: Covensworn tome (tier 3). Holds one set spell of each tier. The fee keeps rising.
      61: Mind distillery (tier 3). Bottles what a captive remembers. What is left raves.
      62: Cloak of invisibility (tier 3). You vanish. Your sword and boots go on in plain view.
      63: Cube of knowledge (tier 3). Ask, and get a true yes or no. It then sulks for a cycle.
      64: Harvesting axe (tier 3). Each severed limb floods you with might. It is never full.
      65: Storm orb (tier 3). Brews a tempest over the land. The tempest takes no orders.
      66: Withering staff (tier 3). Fields blacken to the horizon. You can barely stand after.
