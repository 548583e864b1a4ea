# A deck to draw from in any campaign: `deck new omens --from PACK-omens`.
# These are examples. Change them, rename them or delete them.
decks:
  PACK-omens:  # the id, which commands and other entries use
    name: Example omens
    cards:
      crow:
        name: The crow
        text: Someone is watching.
        copies: 3  # 1 if left out
      comet:
        name: The comet
        text: A plan comes apart.
        suit: sky
  # A deck can take in others:
  # PACK-mixed:
  #   name: Omens and tarot
  #   includes: [PACK-omens, tarot]
