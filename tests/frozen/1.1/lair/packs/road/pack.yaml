# yaml-language-server: $schema=../../schemas/pack.json
# What this pack is. Its entries are in the other YAML files here, whatever they are called.
format: 1
id: road  # what other packs call this one
name: Road
version: 0.1.0  # raise it when you share a change
game: wicked-ones
credits: ""  # who made it, and on what terms
requires:  # the packs that it builds on, each with the version that it was written for
  wicked-ones: 1.1.0
