# yaml-language-server: $schema=../../schemas/pack.json
# The expansion of Zone. `zone init --expansion` turns it on.
format: 1
id: zone-expansion
name: Bad Company
version: 1.1.0
game: zone
credits: Written for Tablekeep.
requires:
  zone: 1.1.0
