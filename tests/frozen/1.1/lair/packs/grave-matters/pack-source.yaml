# Written by `tablekeep pack add`. `pack update` tells your edits by these digests.
x-source:
  source: ../grave-matters
  files:
    gravedigger.yaml: 6d7957032596c499f10c78d2
    ossuary.yaml: f0964cf8e5221e300e450572
    pack.yaml: 769e9842945d0c1c9db3abc9
