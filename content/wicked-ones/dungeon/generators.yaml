# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The tables that `wo gen` draws from. Point any of them at a table of your own.
rules:
  generators:
    party_names: party-names
    adventurer_names: adventurer-names
    adventurer_traits: [adventurer-good-traits, adventurer-bad-traits]
    motivations: adventurer-motivations
    hirelings: hirelings
    hireling_moves: hireling-moves
    minion_names: minion-pack-names

    faction_names: {light: light-factions, neutral: neutral-factions, dark: dark-factions}
    faction_goals: faction-goals
    faction_clocks: [4, 6, 8]
    places: sandbox-places
    alignments: [light, light, neutral, dark]
    sandbox:
      - {tier: 1, number: [4]}
      - {tier: 2, number: [4]}
      - {tier: 3, number: [4]}
      - {tier: 4, number: [2, 3]}

    dungeon_names: dungeon-names
    dungeon_looks:
      Walls: dungeon-floors-and-walls
      Light: dungeon-lighting
      Smell: dungeon-smell
      Imps: imp-traits
    room_traits: [room-traits, room-traits]
    door_materials: door-materials
    lock_mechanisms: lock-mechanisms
    trap_mechanisms: trap-mechanisms
    trap_triggers: trap-triggers
    tricks: tricks
