# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# A whole dungeon from one roll, and the tables for its look and its rooms.
tables:
  dungeon-generator:
    name: Dungeon generator
    text: Rolls a starting dungeon. Use the other dungeon tables to add to it.
    rows:
      - text: A new dungeon, with its first rooms and defences
        table:
          - dungeon-theme
          - dungeon-floors-and-walls
          - dungeon-lighting
          - dungeon-smell
          - dungeon-imp-traits
          - dungeon-tier-1-rooms
          - dungeon-tier-2-rooms
          - dungeon-tier-3-rooms
          - dungeon-creatures
          - dungeon-creature-traits
          - dungeon-creature-traits
          - dungeon-door-materials
          - dungeon-lock-mechanisms
          - dungeon-trap-mechanisms
          - dungeon-trap-triggers
          - tricks

  dungeon-theme:
    name: Dungeon theme
    dice: d6
    rows:
      1: Enclave
      2: Forge
      3: Hideout
      4: Stronghold
      5: Temple
      6: None; the place just grew

  dungeon-floors-and-walls:
    name: Floors and walls
    dice: d6
    rows:
      1: Chilly rock that sweats
      2: Wet clay laced with roots
      3: Black glass, warm as skin
      4: Old brick furred with mould
      5: Dusty earth on timber props
      6: Granite seamed with ice

  dungeon-lighting:
    name: Lighting
    dice: d6
    rows:
      1: Guttering torches in iron brackets
      2: Red gutters of molten rock
      3: Witchlight with no source
      4: Shelves of luminous fungus
      5: Lantern imps, who follow you about
      6: Fireflies as fat as hens

  dungeon-smell:
    name: Smell
    dice: d6
    rows:
      1: A stagnant pond
      2: Incense thick enough to chew
      3: Meat left far too long
      4: Bad eggs and struck matches
      5: Burnt fat and engine oil
      6: None, which is worse

  dungeon-tier-1-rooms:
    name: Tier 1 room
    dice: d12
    rows:
      1: Crawlway
      2:
        text: Minor room, a fountain
        table: [dungeon-room-traits, dungeon-room-traits]
      3:
        text: Minor room, a bone gallery
        table: [dungeon-room-traits, dungeon-room-traits]
      4:
        text: Minor room, the latrines
        table: [dungeon-room-traits, dungeon-room-traits]
      5: Long tunnel
      6:
        text: Minor room, a mess hall
        table: [dungeon-room-traits, dungeon-room-traits]
      7:
        text: Minor room, a sauna
        table: [dungeon-room-traits, dungeon-room-traits]
      8: Secret tunnel
      9: Traverse
      10:
        text: Minor room, a well
        table: [dungeon-room-traits, dungeon-room-traits]
      11: Window
      12:
        text: Make a discovery roll with 1d, and add this room
        table: dungeon-tier-1-rooms

  dungeon-tier-2-rooms:
    name: Tier 2 room
    dice: d6
    rows:
      1:
        text: Guard post, and the pack on watch
        table:
          - dungeon-minion-races
          - dungeon-minion-jobs
          - dungeon-minion-impulses
          - dungeon-minion-upgrades
      2:
        text: Minion lair, and the pack that lives there
        table:
          - dungeon-room-traits
          - dungeon-room-traits
          - dungeon-minion-races
          - dungeon-minion-jobs
          - dungeon-minion-impulses
      3: Prison
      4: Torture chamber
      5:
        text: A pair of lesser rooms instead
        table: [dungeon-tier-1-rooms, dungeon-tier-1-rooms]
      6:
        text: Make a discovery roll with 2d, and add this room
        table: dungeon-tier-2-rooms

  dungeon-tier-3-rooms:
    name: Tier 3 room
    text: Each room is followed by its theme.
    dice: d66
    rows:
      11: No room; make a discovery roll with 1d
      12: Academy (Enclave)
      13: Alchemist lab (Forge)
      14: Antechamber (Temple)
      15: Augury circle (Temple)
      16: Barracks (Stronghold)
      21: Bestiary (Stronghold)
      22: Crucible (Enclave)
      23: Dojo (Hideout)
      24: Dormitory (Temple)
      25: Factory (Forge)
      26: Fighting pit (Stronghold)
      31: Funeral pyre (Stronghold)
      32: Gambling den (Hideout)
      33: Gear locker (Hideout)
      34: Greenery (Enclave)
      35: Guild hall (Forge)
      36: Library (Enclave)
      41: Mineshaft (Forge)
      42: Obstacle course (Hideout)
      43: Penance chamber (Temple)
      44: Planning room (Hideout)
      45: Potion lab (Enclave)
      46: Reliquary (Temple)
      51: Roost (Hideout)
      52: Scriptorium (Temple)
      53: Scrying pool (Enclave)
      54: Smithy (Stronghold)
      55: Spawning chamber (Enclave)
      56: Tavern (Hideout)
      61: Testing chamber (Forge)
      62: Vehicle bay (Forge)
      63: War drums (Stronghold)
      64: War room (Stronghold)
      65: Workshop (Forge)
      66:
        text: Make a discovery roll with 3d, and add this room
        table: dungeon-tier-3-rooms

  dungeon-room-traits:
    name: Room trait
    dice: d20
    rows:
      1: Bright
      2: Cluttered
      3: Cold
      4: Confusing
      5: Crumbling
      6: Dank
      7: Dim
      8: Echoing
      9: Flooded
      10: Hot
      11: Infested
      12: Overgrown
      13: Noisy
      14: Silent
      15: Shifting
      16: Smoky
      17: Slanted
      18: Smelly
      19: Spooky
      20: Windy
