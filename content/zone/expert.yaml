# yaml-language-server: $schema=../../schemas/zone-pack.json
# What the expert bot takes things to be worth. `python -m tests.bench.tune` prints better ones.
rules:
  expert:
    draw: 220
    money: 170
    late_money: 30
    riches: 4000
    gear: 90
    late_gear: 25
    attack: 100
    defence: 100
    steps: 100
    explore: 40
    reputation: 40
    march: 65
    frailty: 100
    wounds: 25
    death: 400
    caught: 45
    retreat: 150
    decline: 100
    detour: 150
    sortie: 400
    guardians: 70
    spare: 10
    card: 45
    spite: 50
