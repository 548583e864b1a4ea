# yaml-language-server: $schema=../../schemas/pack.json
# A small homebrew pack for Wicked Ones. From the root of the repository:
#   wo pack check examples/packs/grave-matters
#   wo init crypt --pack examples/packs/grave-matters
format: 1
id: grave-matters
name: Grave Matters
version: 1.0.0
game: wicked-ones
credits: Written for Tablekeep, as a pack to copy and change.
requires:
  wicked-ones: 1.0.0
