# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The land around the dungeon, its factions and what they want.
tables:
  light-factions:
    name: Light factions
    rows:
      - The Barony of Ashford
      - The Order of the Noon Sun
      - Barleymow Village
      - The Silverleaf Wardens
      - The Dwarves of Anvil Gate
      - The Abbey of Saint Orla
      - The King's Roadwatch
      - The Free City of Highmere
      - The College of the Clear Flame
      - The Griffon Riders
      - The Halflings of Plum Hollow
      - The Lamplighters' Guild
      - The Sisters of Mercy Ford
      - The Border Legion
      - The Delvers' Lodge
      - The Gnomes of Cogwater
      - The Shepherds' League
      - The Court of the Summer Queen
      - The White Inquisition
      - The Harbour of Gullhaven

  neutral-factions:
    name: Neutral factions
    rows:
      - The Salt Road Caravans
      - The Circle of Standing Stones
      - The Ferrymen's Union
      - The Red Purse Mercenaries
      - The Centaurs of the Long Grass
      - The Bank of Grey and Grey
      - The Marsh Lizardfolk
      - The Wandering Carnival
      - The Giants of Cloud Fell
      - The Toadstool Parliament
      - The Charcoal Burners
      - The Stargazers' Tower
      - The Merfolk of the Shoals
      - The Tinker Clans
      - The Midnight Market
      - The Elk Riders
      - The Silent Archivists
      - The Trappers of Cold Creek
      - The Satyrs of Vine Hill
      - The Prospectors' Camp

  dark-factions:
    name: Dark factions
    rows:
      - The Splitjaw Orcs
      - The Coven of Three Kettles
      - The Pale Countess's Household
      - The Cult of the Open Grave
      - The Gallows Wood Bandits
      - The Ratfolk Under Highmere
      - The Brood of Old Cinder
      - The Laughing Gnolls
      - The Drowned Fleet
      - The Web Queen's Daughters
      - The Iron Tithe Hobgoblins
      - The Plague Choir
      - The Toll Trolls
      - The Guild of Quiet Knives
      - The Barrow Kings
      - The Harpies of Shriek Rock
      - The Moonfang Pack
      - The Brass Devil's Creditors
      - The Mudfoot Goblins
      - The Eye Beneath the Lake

  faction-goals:
    name: Faction goals
    rows:
      - Raise a militia
      - Wall the town
      - Find the dungeon
      - Hire famous heroes
      - Seal a marriage pact
      - Seize the river crossing
      - Reopen the old mine
      - Recover a lost relic
      - Crush a rival
      - Crown a new leader
      - Bring in the harvest
      - Build a watchtower
      - Root out a traitor
      - Corner the salt trade
      - Wake a sleeping guardian
      - Clear the forest
      - Launch a fleet
      - Hold a grand tourney
      - Cure the sickness
      - Call in old debts
      - Tame a great beast
      - Found an outpost
      - Convert the neighbours
      - Plant a spy
      - Forge a legendary weapon
      - Break a curse
      - Avenge an insult
      - Complete the great rite
      - Post a bounty
      - Buy off the monsters

  sandbox-places:
    name: Sandbox places
    rows:
      - Toll bridge
      - Walled market town
      - Hilltop abbey
      - Flooded quarry
      - Crossroads inn
      - Lighthouse
      - Logging camp
      - Silver mine
      - Haunted battlefield
      - Leaning wizard's tower
      - Stilt village
      - Royal hunting lodge
      - Mountain pass fort
      - Ring of standing stones
      - Watermill
      - Pilgrims' hot spring
      - Smugglers' cove
      - Prison island
      - Vineyard estate
      - Barrow field
      - Ruined aqueduct
      - Treetop court
      - Horse fair
      - Peat bog
      - Canal locks
      - Bell foundry
      - Giant's skeleton
      - Abandoned plague town
      - Ferry landing
      - Meteor crater
