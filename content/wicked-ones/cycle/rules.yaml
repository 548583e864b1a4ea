# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The numbers of the cycle of play. A campaign overrides any of them under `rules:`.
rules:
  plan:
    steps: 5  # before the final goal (W29)
