# yaml-language-server: $schema=../schemas/parties.json
name: Bellringers
members:
  nadir-sahl:
    name: Nadir Sahl
    role: buccaneer
    tier: 2
    slashes: 0
    moves_made: 0
    free_moves: 0
    notes: Optimistic but cocky; out for respect.
    looted: false
    secret: false
  halla-stormgren:
    name: Halla Stormgren
    role: druid
    tier: 2
    slashes: 0
    moves_made: 0
    free_moves: 0
    notes: Optimistic but indecisive; out for exploration.
    looted: false
    secret: false
  aldric-vane:
    name: Aldric Vane
    role: monk
    tier: 1
    slashes: 0
    moves_made: 0
    free_moves: 0
    notes: Generous but dumb; out for challenge.
    looted: false
    secret: false
  thessaly-wren:
    name: Thessaly Wren
    role: occult-slayer
    tier: 0
    slashes: 0
    moves_made: 0
    free_moves: 0
    notes: Optimistic but indecisive; out for thrills.
    looted: false
    secret: false
  cassian-dray:
    name: Cassian Dray
    hireling: Sailor
    tier: 0
    slashes: 0
    moves_made: 0
    free_moves: 0
    notes: "Move: Swing the luggage."
    looted: false
    secret: false
  lucky-pim:
    name: Lucky Pim
    hireling: Locksmith
    tier: 0
    slashes: 0
    moves_made: 0
    free_moves: 0
    notes: "Move: Throw the lantern."
    looted: false
    secret: false
loot_apart: false
secret: false
