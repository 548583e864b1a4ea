# yaml-language-server: $schema=../../schemas/zone-pack.json
# What the expert bot takes things to be worth. `python -m tests.bench.tune` prints better ones.
rules:
  expert:
    draw: 236
    money: 160
    late_money: 27
    riches: 3854
    gear: 85
    late_gear: 26
    attack: 112
    defence: 107
    steps: 88
    explore: 33
    reputation: 31
    march: 67
    frailty: 84
    wounds: 24
    death: 335
    caught: 47
    retreat: 160
    decline: 124
    detour: 151
    sortie: 439
    guardians: 66
    spare: 9
    card: 45
    spite: 50
