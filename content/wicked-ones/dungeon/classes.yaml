# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# Adventurer classes. The moves are ideas: the GM may make up any that suits the class.
classes:
  academic:
    name: Academic
    passive: Has read the plans of a hundred dungeons and seldom takes a wrong turn.
    offensive: [Name a monster's weak spot, Set off the dungeon's own machinery]
    defensive: [Predict the blow, Duck behind a folio]

  alchemist:
    name: Alchemist
    passive: Carries every concoction of tier 1 or 2.
    offensive: [Lob a flask of acid, Glue feet to the floor]
    defensive: [Vanish in smoke, Gulp an antidote]

  amazon:
    name: Amazon
    passive: Has a will that fear and charms can barely dent.
    offensive: [Pin a foe with a javelin, Wrestle a foe to the ground]
    defensive: [Stare the threat down, Catch it on a crescent shield]

  aristocrat:
    name: Aristocrat
    passive: Is at their deadliest in a duel.
    offensive: [Lunge for the heart, Flick a weapon away]
    defensive: [Parry with a sneer, Put a servant in the way]

  assassin:
    name: Assassin
    passive: May be out of sight whenever a scene opens.
    offensive: [Strike from behind, Nick with a poisoned blade]
    defensive: [Melt into the dark, Leave only a cloak to hit]

  barbarian:
    name: Barbarian
    passive: Fights on through wounds that should have been fatal.
    offensive: [Cleave through a crowd, Hurl a foe at a wall]
    defensive: [Roar through the pain, Burst any bonds]

  bard:
    name: Bard
    passive: Brings out the best in every companion within earshot.
    offensive: [Goad a foe into folly, Strike a deafening chord]
    defensive: [Talk the blow aside, Rally a faltering friend]

  buccaneer:
    name: Buccaneer
    passive: Slips out of almost any corner or hold.
    offensive: [Fire a hidden pistol, Kick sand and cut low]
    defensive: [Swing clear on a rope, Roll under the table]

  centurion:
    name: Centurion
    passive: Hits harder with each wound taken.
    offensive: [Drive forward behind a shield, Order a joint thrust]
    defensive: [Close ranks, Dig in and hold]

  chaos-mage:
    name: Chaos Mage
    passive: Leaks an unpredictable spell whenever struck.
    offensive: [Loose a bolt of who knows what, Turn gravity sideways]
    defensive: [Swap places with someone, Turn a blade into a fish]

  cleric:
    name: Cleric
    passive: Patches up a companion whenever the party rests.
    offensive: [Call down searing light, Command a foe to kneel]
    defensive: [Raise a ward, Pray a wound shut]

  death-knight:
    name: Death Knight
    passive: Draws strength back from any death close by.
    offensive: [Drain life with a touch, Raise a fallen minion]
    defensive: [Let the dead take the blow, Freeze the attacker's arm]

  defender:
    name: Defender
    passive: Shelters everyone who stands near.
    offensive: [Slam with a tower shield, Herd foes into a corner]
    defensive: [Step in front of a friend, Block the doorway]

  druid:
    name: Druid
    passive: Takes the shape of any beast.
    offensive: [Maul as a bear, Snare with roots]
    defensive: [Grow a skin of bark, Flit away as a wren]

  eldritch-warrior:
    name: Eldritch Warrior
    passive: Calls a mighty enchanted blade to hand with a thought.
    offensive: [Send the blade flying, Cut through armour with runes]
    defensive: [Slice a spell in two, Blink a step aside]

  illusionist:
    name: Illusionist
    passive: Meets every ambush or blow with a false image.
    offensive: [Conjure a private nightmare, Make friend look like foe]
    defensive: [Split into doubles, Hide behind a false wall]

  inquisitor:
    name: Inquisitor
    passive: Is very hard to lie to or mislead.
    offensive: [Wring out a confession, Brand with a hot iron]
    defensive: [Denounce the deceit, Recite a steadying creed]

  knight:
    name: Knight
    passive: Wears plate that turns nearly any ordinary weapon.
    offensive: [Charge with sword high, Challenge the biggest foe]
    defensive: [Take it on the breastplate, Stand over the fallen]

  lancer:
    name: Lancer
    passive: Lets no enemy come within arm's length.
    offensive: [Skewer from afar, Sweep legs away]
    defensive: [Brace against a rush, Vault out of reach]

  mage-hunter:
    name: Mage Hunter
    passive: Shrugs off almost every spell.
    offensive: [Clap on cold iron, Throttle an incantation]
    defensive: [Throw a spell back, Snuff out an enchantment]

  monk:
    name: Monk
    passive: Treats walls and water as firm ground.
    offensive: [Rain down blows, Numb a limb]
    defensive: [Catch a missile, Turn a charge into a throw]

  occult-slayer:
    name: Occult Slayer
    passive: Feels danger a moment before it comes.
    offensive: [Drive in a silver stake, Fling holy water]
    defensive: [Draw a line of salt, Move before the blow]

  ranger:
    name: Ranger
    passive: Travels with a faithful bear.
    offensive: [Loose two arrows at once, Set the bear on a foe]
    defensive: [Fall back to cover, Let the bear step in]

  scout:
    name: Scout
    passive: Notices snares and bad footing before anyone else.
    offensive: [Shoot from hiding, Lure a foe into a hazard]
    defensive: [Call out a warning, Jam the mechanism]

  shadowdancer:
    name: Shadowdancer
    passive: Steps into one shadow and out of another.
    offensive: [Stab from a foe's own shadow, Smother the lights]
    defensive: [Turn to smoke, Drop through a patch of dark]

  slinger:
    name: Slinger
    passive: Does best against foes who tower over them.
    offensive: [Crack a skull with a stone, Bounce a shot round a corner]
    defensive: [Dart between legs, Knock a weapon off course]

  spellbow:
    name: Spellbow
    passive: Looses arrows of fire, frost and storm.
    offensive: [Shoot a bursting arrow, Freeze a foe in place]
    defensive: [Shoot a missile down, Raise a wall of wind]

  templar:
    name: Templar
    passive: Goes where they have sworn to go, whatever is in the way.
    offensive: [Smite the unholy, Batter down a barrier]
    defensive: [Hold to an oath, Bear a friend's wound]

  weaponsmith:
    name: Weaponsmith
    passive: Has just the arm for this foe somewhere in the pack.
    offensive: [Shatter a blade, Unveil a new invention]
    defensive: [Trap a weapon in a notch, Rivet armour back together]

  wildling:
    name: Wildling
    passive: Crosses rubble, mud and thorns at a sprint.
    offensive: [Pounce with twin axes, Howl to scatter minions]
    defensive: [Scramble up out of reach, Bite free of a hold]
