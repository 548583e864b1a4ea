# yaml-language-server: $schema=../../schemas/zone-pack.json
# One road round a lagoon, with the Epicentre on a spit in the middle. There is no garrison.
rules:
  setup: {map: island}
  victory: {elements: 4}
  bases:
    reputation: {laboratory: 2}
  express:
    elements: 2
    reputation: {laboratory: 1}

maps:
  island:
    name: The Island
    since: 1.1.0
    aliases: [Остров]
    grid:
      #  0 1 2 3 4 5 6 7 8 9 10
      - "~ ~ ^ ^ % % . . ^ ^ ~"   # 0
      - " ~ % = = = = = = . ^ ~"  # 1
      - "~ . = : ~ ~ ~ ~ = % ~"   # 2
      - " . = : ~ * * * * = . ."  # 3
      - "~ = . ~ ~ ~ ~ ~ . = ~"   # 4
      - " . = : : ~ ~ : . = % ~"  # 5
      - "~ % = = = : = = = % ^"   # 6
      - " ~ ~ . % . . : ~ . ^ ~"  # 7
    entrance: "8,3"
    epicentre: ["7,3", "6,3", "5,3", "4,3"]
    places:  # all that are in play, whichever pack has them
      village: "1,4"
      laboratory: "9,4"
      chapel: "3,5"
      ferry: "4,7"
      camp: "4,0"
      cannery: "7,0"
      lighthouse: "10,6"
      wreck: "10,3"
      materializer: "4,3"

places:
  ferry:
    name: Ferry Landing
    since: 1.1.0
    text: The ferry comes in on time, and sits lower in the water when it leaves.
    symbol: Fe
  cannery:
    name: Cannery
    since: 1.1.0
    text: The tins are dated next spring.
    colour: yellow
    symbol: Cn
  lighthouse:
    name: Lighthouse
    since: 1.1.0
    text: The beam is dark, and sweeps the island at noon.
    colour: yellow
    symbol: Li
  wreck:
    name: The Wreck
    since: 1.1.0
    text: It ran aground from the landward side.
    colour: red
    symbol: Wr

contracts:
  return-ticket:
    name: Return ticket
    since: 1.1.0
    text: Find out whether anyone has ever used the other half.
    places: [ferry]
    fees: {village: 1000, laboratory: 1500}
  low-tide:
    name: Low tide
    since: 1.1.0
    text: Ring the bell, then count what comes up the slipway.
    places: [chapel, ferry]
    fees: {village: 1900, laboratory: 2800}
  catch-of-the-day:
    name: Catch of the day
    since: 1.1.0
    text: One tin from the end of the line. Do not shake it.
    places: [cannery]
    fees: {village: 1600, laboratory: 2300}
  keepers-log:
    name: The keeper's log
    since: 1.1.0
    text: He lists every ship that he has warned off. There is no sea.
    places: [lighthouse]
    fees: {village: 1700, laboratory: 2300}
  manifest:
    name: The manifest
    since: 1.1.0
    text: The insurers would like to know what got out.
    places: [wreck]
    fees: {village: 2400, laboratory: 3400}
