# yaml-language-server: $schema=../../schemas/zone-pack.json
# Events that give or take: artifacts, money, gear and health.
events:
  after-the-storm:
    name: After the storm
    text: The Zone has laid something in the wet grass.
    type: item
    effects: [{artifact: 1}]
  spent-anomaly:
    name: A spent anomaly
    text: A ring of ash, and a gleam at its centre.
    type: item
    effects: [{artifact: 1}]
  dead-mans-hand:
    name: A dead man's hand
    text: He got it this far.
    type: item
    effects: [{artifact: 1}]
  hollow-tree:
    name: Hollow tree
    text: The woodpeckers have been keeping well away.
    type: item
    effects: [{artifact: 1}]
  magpie:
    name: Magpie's hoard
    text: Spoons, fuses, a glass eye and this.
    type: item
    epicentre: false
    effects: [{artifact: 1}]
  hot-find:
    name: Too hot to hold
    text: You can have it if you can bear to reach in.
    type: item
    effects: [{damage: 1d6}, {artifact: 1}]
  whirligig:
    name: Whirligig
    text: Leaves circle a bright speck. Time your grab.
    type: item
    effects:
      - roll:
          1-2: [{damage: 1d6}]
          3-6: [{artifact: 1}]
  bolt-toss:
    name: Throwing bolts
    text: The seventh bolt comes down slowly, and not alone.
    type: item
    effects:
      - roll:
          1-2: []
          3-6: [{artifact: 1}]
  well:
    name: The dry well
    text: There is a star at the bottom, at noon.
    type: item
    effects:
      - roll:
          1: [{damage: 3}]
          2-3: [{money: +150}]
          4-6: [{artifact: 1}]
  mirror-pool:
    name: Mirror pool
    text: Your reflection is holding something out to you.
    type: item
    effects:
      - roll:
          1-3: []
          4-6: [{artifact: 1}]
  stash:
    name: A stash
    text: Third sleeper from the signal, just as the drunk said.
    type: item
    epicentre: false
    effects: [{money: +300}]
  scrap:
    name: Copper scrap
    text: A coil of cable that is connected to nothing, you hope.
    type: item
    epicentre: false
    effects: [{money: +200}]
  tourists:
    name: Tourists
    text: They pay to be shown the way out.
    type: item
    epicentre: false
    effects: [{money: +250}]
  pay-office:
    name: The pay office
    text: The safe has rusted thinner than the envelopes.
    type: item
    epicentre: false
    effects:
      - roll:
          1-2: [{money: +100}]
          3-5: [{money: +300}]
          6: [{money: +600}]
  cards:
    name: Cards by the fire
    text: A stranger deals from a pack with five suits.
    type: item
    epicentre: false
    effects:
      - roll:
          1-3: [{money: -150}]
          4-6: [{money: +300}]
  bandits:
    name: Bandits
    text: They call it a conservation fee.
    type: item
    epicentre: false
    effects:
      - roll:
          1-3: [{money: -250}]
          4-6: []
  ambulance:
    name: Overturned ambulance
    text: The blue light is still going round.
    type: item
    effects: [{gear: medkit}]
  airdrop:
    name: Stray airdrop
    text: Meant for the garrison, some years ago.
    type: item
    effects:
      - roll:
          1-3: [{gear: grenade}]
          4-6: [{gear: army-medkit}]
  hunters-hut:
    name: Hunter's hut
    text: The note says to take what you need and shut the door.
    type: item
    epicentre: false
    effects:
      - roll:
          1-3: [{gear: berdan}]
          4-6: [{gear: tinned-meat}]
  spring:
    name: A clean spring
    text: The counter has nothing to say about it.
    type: item
    effects: [{heal: 2d6}]
  campfire:
    name: A quiet night
    text: Nothing happens. You will be telling people about it for years.
    type: item
    effects: [{heal: 5}]
  hot-spot:
    name: Hot spot
    text: Your fillings taste of lemon.
    type: item
    hazard: radiation
    effects: [{damage: 1d6}]
  acid-dew:
    name: Acid dew
    text: Such a pretty morning.
    type: item
    effects: [{damage: 3}]
  whispers:
    name: Whispers
    text: They know what you did, and have some suggestions.
    type: item
    hazard: psi
    effects:
      - roll:
          1-3: [{damage: 1d6}]
          4-6: []
  magnet:
    name: The magnet
    text: Everything iron that you own leans to the left.
    type: item
    effects:
      - roll:
          1-3: [{lose_gear: grenades}]
          4-6: []
  torn-pack:
    name: A torn pack
    text: It has felt lighter since the brambles.
    type: item
    effects:
      - roll:
          1-3: [{lose_gear: medkits}]
          4-6: []
  night-thief:
    name: A thief in the night
    text: Something has come to claim its relative.
    type: item
    epicentre: false
    effects: [{lose_trophy: 1}]
  homesick:
    name: Homesick
    text: One of your finds is trying to burrow out of the bag.
    type: item
    effects:
      - roll:
          1-2: [{lose_artifact: 1}]
          3-6: []
