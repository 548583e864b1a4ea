# A room: `wo dungeon add room PACK-cistern`.
rooms:
  PACK-cistern:
    name: Example cistern
    tier: 1  # of the project that builds it
    text: Flooded tunnels lead everywhere. +1d on the engagement roll of a stealth raid.
    effects:  # in force for everyone once it is built
      - {rolls: engagement, plan: stealth, dice: +1}

# A random table: `wo table PACK-flotsam`.
tables:
  PACK-flotsam:
    name: Example flotsam
    rows:  # every total of the die needs exactly one row
      1-3: A boot, still laced.
      4-5: A sealed letter.
      6: {text: "Something of worth:", table: valuable-items}  # rolls on another table
