# yaml-language-server: $schema=../schemas/clocks.json
name: Seize the abbey's silver
size: 6
filled: 0
then: >-
  Bailiffs strip the chapel, and the [[Abbey]] falls to tier 1. The silver travels in one slow cart.
secret: true
