# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# Names for monsters, their friends, their enemies and their home.
tables:
  monster-names:
    name: Monster names
    rows:
      - Grizzlegut
      - Snikkit
      - Vorga
      - Old Mulch
      - Krazzik
      - Yeshka
      - Brug
      - Nib Ninetoes
      - Ulgrath
      - Ssethra
      - Mog the Unwashed
      - Skarn
      - Pox
      - Drazhul
      - Hagga
      - Tikktik
      - Gorrum
      - Wheeze
      - Zhaleth
      - Rukka
      - Blister
      - Ozmurk
      - Kreeg
      - Mother Gristle
      - Vexxa
      - Thrum
      - Izzik Ashtongue
      - Dunk
      - Maulda
      - Sorrowtooth
      - Quag
      - Hesk
      - Burzha
      - Little Ruin
      - Xoth
      - Fenwort

  adventurer-names:
    name: Adventurer names
    rows:
      - Aldric Vane
      - Brenna Oakhart
      - Cassian Dray
      - Dagny Flint
      - Edda Marsh
      - Finnick Reed
      - Gareth the Bold
      - Halla Stormgren
      - Idris Kell
      - Jorun Ashby
      - Kestrel
      - Leofric Dunn
      - Mirabel Quill
      - Nadir Sahl
      - Odile Fairweather
      - Perrin Tuckett
      - Quenna Brightwater
      - Roderic Thrale
      - Sunniva
      - Tobin Underbough
      - Ulla Ironbraid
      - Vesna Lark
      - Wystan Crowe
      - Ximena Sol
      - Yusra Dawn
      - Zoltan Greaves
      - Brother Anselm
      - Dame Isolde
      - Lucky Pim
      - Old Captain Harrow
      - Sister Temperance
      - Sir Percival the Lesser
      - Amara Teague
      - Bao Longstride
      - Corin Halfpenny
      - Thessaly Wren

  party-names:
    name: Adventuring party names
    rows:
      - The Gilded Lanterns
      - The Last Round
      - Harrow's Irregulars
      - The Dawn Company
      - The Second Sons
      - The Honest Blades
      - The Widow's Wager
      - The Silver Thistles
      - The Uninvited
      - The Oath of Ashford
      - The Copper Crowns
      - The Doorkickers
      - The Pilgrims of Noon
      - The Merry Debtors
      - The White Stags
      - The Long Rope Society
      - The Duke's Spares
      - The Unburied
      - The Torch and Tankard
      - The Even Shares
      - The Wolfsbane Band
      - The Bright Remainder
      - The Bell Ringers
      - The Fellowship of Tuesday

  minion-pack-names:
    name: Minion pack names
    rows:
      - The Ankle Biters
      - The Mud Lads
      - The Leftovers
      - The Gutter Choir
      - The Rusty Spoons
      - The Night Shift
      - The Toe Collectors
      - The Soot Sisters
      - The Bad Eggs
      - The Knuckles
      - The Candle Eaters
      - The Scab Pickers
      - The Volunteers
      - The Wet Knives
      - The Bucket Heads
      - The Howlers
      - The Third Attempt
      - The Bone Rattlers
      - The Maggot Guard
      - The Shin Splitters
      - The Drain Crawlers
      - The Grinners
      - The Short Straws
      - The Boss's Favourites

  dungeon-names:
    name: Dungeon names
    rows:
      - The Gullet
      - Widow's Delve
      - Blackmarrow
      - The Weeping Stair
      - Cinderhollow
      - The Undersump
      - Gallowroot
      - The Ninth Cellar
      - Hope's End
      - The Gnawed Halls
      - Mouldwarp Deep
      - The Sunken Belfry
      - Rotgate
      - The Hungry Hill
      - Wormlight
      - The Crooked Vault
      - Spitehold
      - The Old King's Throat
      - Dreadwell
      - The Ash Warrens
      - Nobody's Mine
      - The Pit of Second Thoughts
      - Grimtallow
      - The Long Drop

  vile-friends:
    name: Vile friends
    rows:
      - Mother Nettle, a bog hag
      - Sallow Tom, a grave robber
      - Ink, a talking raven
      - Father Crake, a defrocked priest
      - Madame Velour, a fence
      - Gudge, a bridge troll
      - The Tallyman, a debt-collecting devil
      - Pell, a bribable gaoler
      - Lady Ashgrove, a bored vampire
      - Doctor Leech, a body buyer
      - Six, a runaway golem
      - Wilmot, a poisoner's apprentice
      - Grandmother Silk, a giant spider
      - Captain Brine, a river smuggler
      - Nobody, a doppelganger
      - Hob Tanner, a werewolf innkeeper
      - The Drowned Girl, a well spirit
      - Osric, a disinherited prince
      - Scrag, a goblin pedlar
      - Yorra, an ogre cook
      - Master Hemp, a hangman
      - Chatter, a skull that remembers everything
      - Fennel, an exiled dryad
      - Dunstan, a crooked tax clerk
