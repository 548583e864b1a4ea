# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The three attributes and the nine actions under them (W5).
attributes:
  brains: {name: Brains, aliases: [мозги]}
  muscles: {name: Muscles, aliases: [мышцы]}
  guts: {name: Guts, aliases: [нутро]}

actions:
  scan: {name: Scan, attribute: brains, aliases: [обнаруживать], text: Notice and size up.}
  tinker: {name: Tinker, attribute: brains, aliases: [мастрячить], text: Make or unmake things.}
  trick: {name: Trick, attribute: brains, aliases: [хитрить], text: Lie and mislead.}
  finesse: {name: Finesse, attribute: muscles, aliases: [ловчить], text: Move or strike with care.}
  skulk: {name: Skulk, attribute: muscles, aliases: [прятаться], text: Go unnoticed.}
  smash: {name: Smash, attribute: muscles, aliases: [крушить], text: Use brute force.}
  banter: {name: Banter, attribute: guts, aliases: [болтать], text: Win someone over.}
  invoke: {name: Invoke, attribute: guts, aliases: [взывать], text: Call on magic.}
  threaten: {name: Threaten, attribute: guts, aliases: [грозить], text: Get your way by fear.}
