# Cards join their deck by themselves; `deck sync` brings them into a running game.
# These are examples. Change them, rename them or delete them.
monsters:
  PACK-hound:  # the id, which commands and other entries use
    name: Example hound
    text: It was here before the fence.
    green:  {health: 6, attack: 1d6-1, defence: 0, trophy: 150}
    yellow: {health: 10, attack: 1d6+2, defence: 1, trophy: 400}
    red:    {health: 16, attack: 2d6, defence: 2, poison: 1, strikes_first: true, trophy: 900}

events:
  PACK-locker:
    name: Example locker
    text: Something rattles inside.
    copies: 1  # how many the deck holds
    effects:   # what happens, in order
      - roll:  # a d6
          1-2: [{fight: green}]
          3-6: [{money: +200}]

contracts:
  PACK-errand:
    name: Example errand
    text: Leave the parcel on the top step, and do not knock.
    places: [tower]
    fees: {village: 900, military-base: 1100, laboratory: 1350}
