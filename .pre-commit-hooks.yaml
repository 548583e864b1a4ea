- id: tablekeep-check
  name: tablekeep check
  description: Check a campaign and its packs. For one in a subfolder, give `args` of [-C, FOLDER].
  entry: tablekeep check
  language: python
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit, post-merge, post-rewrite, manual]
