# Gear goes on sale at once. `tablekeep pack list gear` shows what it competes with.
gear:
  PACK-mask:
    name: Example mask
    text: The filter is older than you are.
    slot: helmet
    price: 450
    sold_at: [village]       # at every base, if left out
    effects: [{antidote: 1}]  # bonuses while it is in its slot
