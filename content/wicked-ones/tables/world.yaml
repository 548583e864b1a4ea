# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# What `wo gen` makes people, places and rumours from.
tables:
  npc-names:
    name: Names of people
    since: 1.1.0
    rows:
      - Agnes Thrupp
      - Barnaby Quill
      - Cob Harrow
      - Dorcas Pell
      - Elric Sowerby
      - Fenna Crook
      - Godwin Marl
      - Hester Lugg
      - Ivo Brack
      - Joan Tuppence
      - Kester Mudd
      - Lettice Garrow
      - Mungo Pike
      - Nan Sedge
      - Odo Fairweather
      - Petra Hask
      - Quentin Dabb
      - Rosamund Tey
      - Silas Wick
      - Tamsin Orrel
      - Ulric Stoat
      - Verity Coombe
      - Wat Pargeter
      - Ysolde Finch
      - Zeb Hollin
      - Old Gammage
      - Widow Ketch
      - Little Anselm
      - Deaf Marjory
      - Honest Crispin

  npc-trades:
    name: Trades
    since: 1.1.0
    rows:
      - A miller
      - A rat-catcher
      - A midwife
      - A tax collector
      - A bell-founder
      - A gravedigger
      - A charcoal burner
      - A pedlar of relics
      - An innkeeper
      - A drover
      - A hedge witch
      - A toll keeper
      - A beekeeper
      - A deserter
      - A mapmaker
      - A tooth-puller
      - A goose girl
      - A locksmith
      - A poacher
      - A magistrate's clerk
      - A travelling player
      - An eel catcher
      - A moneylender
      - A retired adventurer
      - A hangman
      - A lamplighter
      - A pilgrim
      - A horse doctor
      - A well digger
      - A squire without a knight

  npc-looks:
    name: Looks of people
    since: 1.1.0
    rows:
      - No eyebrows, and a smell of smoke
      - A wig that belonged to someone larger
      - One tooth, made of gold
      - Ink to the elbows
      - Wears three coats in any weather
      - A hen under one arm
      - Stands far too close
      - A nose broken in both directions
      - Rattles with lucky charms
      - Beautiful boots on the wrong feet
      - Whispers, even across a field
      - A beard with a comb lost in it
      - Always eating an onion
      - A rope scar under a high collar
      - Tall enough to stoop out of doors
      - Spectacles mended with gut
      - Dressed for a funeral, and cheerful
      - Counts things under their breath
      - A glass eye of the wrong colour
      - Freckled like a thrush's egg
      - Sleeves full of dog biscuits
      - A laugh like a gate
      - Has not slept since harvest
      - Hands like shovels, voice like a flute
      - Trails a cloud of lavender and flies
      - A wooden leg carved with tallies
      - Sunburnt on one side only
      - Wears a saucepan as a helmet
      - Very clean, and afraid to sit down
      - A child's ribbon round one wrist

  npc-wants:
    name: Wants of people
    since: 1.1.0
    rows:
      - To be out of debt by the next fair
      - To see a rival's barn burn
      - To get a son back from the army
      - To be in a ballad, at any price
      - To marry well above their station
      - To be believed, just once
      - To get a letter back before it is read
      - To leave this valley for good
      - To own the field next door
      - To speak to a dead sister
      - To see a real monster and live
      - To have the priest humbled in public
      - To be rid of a curse, or pass it on
      - To win the prize for the biggest marrow
      - To inherit, and soon
      - To have a quiet week
      - To learn one real spell
      - To find where the old lord hid his plate
      - To be feared
      - To keep a daughter from adventuring
      - To get a friend out of the stocks
      - To sell a cartload of something illegal
      - To sit on the town council
      - To be thought dead
      - To recover a stolen pig
      - To know who their father was
      - To have the road go past their door
      - To serve whoever is going to win
      - To be forgiven before winter
      - To finish a very long poem

  npc-secrets:
    name: Secrets of people
    since: 1.1.0
    rows:
      - Leaves food out for the monsters
      - Is living under a dead cousin's name
      - Has a key to every door in the street
      - Started the great fire
      - Spies for two factions and muddles them
      - Cannot read, and has signed something
      - Has a second family across the river
      - Ran from the battle that made them famous
      - Keeps a goblin in the loft, as a friend
      - Has been clipping coins for years
      - Knows a dry way under the wall
      - Is something else at the full moon
      - Sold the real relic and carved a new one
      - Writes the rude verses on the church door
      - Buried a tax collector under the beans
      - Is the true heir, and dreads it
      - Prays to a dark god, who has begun to reply
      - Owes a hag a firstborn
      - Has seen the dungeon's door and told no one
      - Is rich, and sleeps on it
      - Poisons a spouse, very slowly
      - Lets prisoners go for a fee
      - Died last winter and has carried on
      - Sells false maps to adventurers
      - Is in love with the enemy's captain
      - Has a hero's sword in the thatch
      - Let a neighbour hang for their theft
      - Hears whatever is said near a well
      - Has already sold everyone out
      - Has none, and invents them to seem deep

  place-names:
    name: Names of places
    since: 1.1.0
    rows:
      - Gibbet Cross
      - The Drowned Bell
      - Saint Osyth's Well
      - Crowfoot Farm
      - The Leaning Granary
      - Pennywhistle Bridge
      - Nettlecombe
      - The Three Widows
      - Hangman's Orchard
      - Old Salt Works
      - The Blind Tower
      - Eelmarket
      - Goosegreen Fair
      - The Bishop's Folly
      - Marrow Fen
      - Tinker's Rest
      - The Sunken Road
      - Coldharbour Inn
      - Wether Barrow
      - The Lime Kilns
      - Beggar's Ford
      - Larkspur Hall
      - The Pest House
      - Owlhoot Quarry
      - The Last Lamp
      - Thimble Keep
      - Candlewick Priory
      - The Giant's Trough
      - Rook Island
      - Harebell Mine

  place-sights:
    name: Sights of places
    since: 1.1.0
    rows:
      - Scarecrows in better clothes than the locals
      - A tree grown through the roof
      - Washing strung between two gibbets
      - Every door painted with an open eye
      - A statue with a beehive for a head
      - Steps worn hollow by pilgrims' knees
      - Smoke from a chimney with no house
      - A boat stranded a mile from water
      - Walls patched with old shields
      - Geese on every ledge, all watching
      - A wedding feast laid and left
      - Fog that stops at the gate
      - A giant's ribs, roofed with turf
      - Hundreds of keys nailed to a post
      - Scaffolding older than the masons
      - A pond as red as wine
      - Lanterns burning at noon
      - Fresh graves, dug in advance
      - A wheel that turns against the stream
      - Wind chimes made of spoons
      - A queue with nobody at the front
      - Apples rotting in knee-deep drifts
      - A dragon's skull used as a porch
      - Ladders everywhere and no stairs
      - Frost on one wall all summer
      - A bell wrapped in blankets
      - Sheep dyed in the lord's colours
      - Chalk tallies on every stone
      - A bridge with houses hanging under it
      - Wanted posters, six layers deep

  place-prizes:
    name: Prizes of places
    since: 1.1.0
    rows:
      - The year's taxes, waiting for an escort
      - A saint's jawbone in a silver case
      - Forty barrels of the good ale
      - A bride's dowry, already packed
      - The only true map of the marsh
      - A prize bull with a pedigree
      - A wizard's luggage, left as a pledge
      - Enough black powder to move a hill
      - A hostage whom both sides want
      - The dies for the realm's pennies
      - A caged bird that repeats secrets
      - Armour made for a child king
      - A ledger of who bribed whom
      - The winter's seed corn
      - An egg as big as a barrel, still warm
      - A master mason with no guards
      - A window of coloured glass
      - A spring that closes wounds
      - The banner of a famous regiment
      - A crate of confiscated spellbooks
      - Pepper worth its weight in gold
      - An anvil that fell from the sky
      - Blank pardons, signed and sealed
      - A siege engine in numbered pieces
      - A sword that is waiting for its hero
      - A hundred cheeses, ripe this week
      - A smuggler's tunnel into town
      - The bones of a wicked one of old
      - A mirror that shows yesterday
      - A throne that nobody is using

  place-dangers:
    name: Dangers of places
    since: 1.1.0
    rows:
      - Mastiffs that are fed every other day
      - A retired hero who sleeps badly
      - A beacon in sight of the garrison
      - Floors that are mostly woodworm
      - Holy ground that blisters monstrous feet
      - A tide that comes in faster than a horse
      - Soldiers billeted in the loft
      - Bees, in their tens of thousands
      - A ghost who raises the alarm
      - Man-traps under the leaves
      - A sickness that nobody mentions
      - Other thieves, an hour ahead
      - Dust that a spark would set off
      - A child who follows and asks questions
      - An archer who never comes off the roof
      - One way in, and a portcullis over it
      - A witch who is owed a favour here
      - Statues that change places
      - Bog that looks like lawn
      - A bear, chained rather loosely
      - A priest who can smell evil
      - Tripwires hung with cowbells
      - A mob that is already out for someone
      - Something large in the cistern
      - Bad air in the lower rooms
      - Adventurers on their night off
      - A curse on whatever is carried out
      - A dam upstream, and a man with an axe
      - Echoes that carry every word
      - It is bait, and the trap is nearly ready

  rumours:
    name: Rumours
    since: 1.1.0
    rows:
      - The tax cart will take the back road this month
      - A hero is buying rope and asking about caves
      - The well has started giving advice
      - The garrison has not been paid since spring
      - There is a second cellar under the inn
      - The bishop travels with a double
      - Wolves were seen walking on two legs
      - The old mine has struck silver again
      - A dragon is looking for somewhere to live
      - The heir was swapped in the cradle
      - The ferryman takes the dead across for free
      - Someone is paying for live goblins
      - The new bell is gold under the paint
      - The bridge will not stand another flood
      - A star fell in the marsh and is still hot
      - The magistrate can be had for a ham
      - Plague has shut the market town's gates
      - The hermit used to be a general
      - A bride is offering gold to be kidnapped
      - The standing stones are one more than last year
      - An army will winter in the valley
      - The saint's tomb has been empty for years
      - A wizard died and left the door unlocked
      - The gaoler drinks from noon on feast days
      - Two lords will duel at dawn, without guards
      - The pedlars are all one spy
      - A monster is selling out its own dungeon
      - The king is coming, dressed as a beggar
      - The lake is low enough to show a roof
      - Nobody who sleeps in the barrow grows old

  rumour-truths:
    name: Truth of rumours
    since: 1.1.0
    rows:
      - True in every word
      - True, and worse than they say
      - True, but only until the new moon
      - True, and a rival has heard it too
      - True, though the teller thinks it a lie
      - True, and someone will kill to hush it
      - True, and the best part has been left out
      - True, and adventurers are on their way
      - True, but for a harmless reason
      - True, and the monsters will get the blame
      - "Half true: the place is wrong"
      - "Half true: it is about someone else"
      - "Half true: it has grown tenfold in the telling"
      - "Half true: it happened years ago"
      - "Half true: it is only planned so far"
      - "Half true: it is the other way round"
      - Not true yet, but the talk will make it so
      - "False: bait for a trap"
      - "False: spread to cover a theft"
      - "False: a child's game, overheard"
      - "False: put about to ruin a neighbour"
      - False, but a faction is acting on it
      - False, and the truth is worth more
      - "False: an innkeeper made it up for the trade"
