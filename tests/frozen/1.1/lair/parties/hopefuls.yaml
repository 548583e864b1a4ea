# yaml-language-server: $schema=../schemas/parties.json
name: Hopefuls
members:
  dame-edda:
    name: Dame Edda
    role: knight
    tier: 0
    slashes: 0
    moves_made: 0
    free_moves: 0
    notes: brash, out for glory
    looted: false
    secret: false
  wren:
    name: Wren
    role: scout
    tier: 0
    slashes: 0
    moves_made: 0
    free_moves: 0
    notes: clever, in debt
    looted: false
    secret: false
  brother-aldo:
    name: Brother Aldo
    role: cleric
    tier: 0
    slashes: 0
    moves_made: 0
    free_moves: 0
    notes: honest, terrified
    looted: false
    secret: false
  pip:
    name: Pip
    hireling: cook
    tier: 0
    slashes: 0
    moves_made: 0
    free_moves: 0
    looted: false
    secret: false
loot_apart: false
secret: true
