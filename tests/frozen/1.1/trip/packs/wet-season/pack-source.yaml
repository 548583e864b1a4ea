# Written by `tablekeep pack add`. `pack update` tells your edits by these digests.
x-source:
  source: ../wet-season
  files:
    cards.yaml: 1c04b072a335003ed5d78115
    changes.yaml: 2f9edb9908208f336d851b43
    pack.yaml: 100665e17262762a2cae9df2
