# yaml-language-server: $schema=../schemas/parties.json
name: The mill by night
members:
  osric:
    name: Osric
    role: knight
    tier: 1
    slashes: 0
    moves_made: 0
    free_moves: 0
    notes: vain, and behind with the rent
    looted: false
    secret: false
  dob:
    name: Dob
    hireling: mill hand
    tier: 0
    slashes: 0
    moves_made: 0
    free_moves: 0
    notes: swings a full sack
    looted: false
    secret: false
scene: The mill by night
loot_apart: false
secret: false
