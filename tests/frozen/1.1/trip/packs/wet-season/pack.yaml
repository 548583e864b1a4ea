# yaml-language-server: $schema=../../schemas/pack.json
# A small homebrew pack for Zone. From the root of the repository:
#   zone pack check examples/packs/wet-season
#   zone simulate --compare examples/packs/wet-season
#   zone init trip --bots 4 --pack examples/packs/wet-season
format: 1
id: wet-season
name: The Wet Season
version: 1.0.0
game: zone
credits: Written for Tablekeep, as a pack to copy and change.
requires:
  zone: 1.0.0
