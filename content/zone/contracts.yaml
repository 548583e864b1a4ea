# yaml-language-server: $schema=../../schemas/zone-pack.json
# The contracts. A green site pays about 1000 in the Village, a yellow 1600 and a red 2400.
contracts:
  tower-lamp:
    name: The lamp on the Tower
    text: Someone lights it every night. Find out who, and ask them to stop.
    places: [tower]
    fees: {village: 900, military-base: 1100, laboratory: 1350}
  tower-water:
    name: A flask from the tank
    text: The water at the top is said to be from next year.
    places: [tower]
    fees: {village: 1000, military-base: 1250, laboratory: 1500}
  tower-stairs:
    name: Count the stairs
    text: Three surveyors have given three answers. One has not come down.
    places: [tower]
    fees: {village: 1100, military-base: 1400, laboratory: 1650}
  warm-flour:
    name: Warm flour
    text: One sack, unopened. The baker will not say what it is for.
    places: [mill]
    fees: {village: 900, military-base: 1100, laboratory: 1350}
  millers-ledger:
    name: The miller's ledger
    text: It is still being kept up to date.
    places: [mill]
    fees: {village: 1000, military-base: 1250, laboratory: 1500}
  mill-brake:
    name: Stop the sails
    text: They are winding something up, and it must be nearly tight.
    places: [mill]
    fees: {village: 1100, military-base: 1400, laboratory: 1650}
  last-bus:
    name: The last bus
    text: Bring the destination blind from number 14.
    places: [depot]
    fees: {village: 900, military-base: 1100, laboratory: 1350}
  spare-parts:
    name: Spare parts
    text: The generator needs a fuel pump that has never screamed.
    places: [depot]
    fees: {village: 1000, military-base: 1250, laboratory: 1500}
  lost-property:
    name: Lost property
    text: A brown suitcase. Do not answer it.
    places: [depot]
    fees: {village: 1100, military-base: 1400, laboratory: 1650}
  pressure-gauge:
    name: Read the gauge
    text: If the needle is in the red, walk back. If it is past the red, run.
    places: [pump-house]
    fees: {village: 900, military-base: 1100, laboratory: 1350}
  clean-filter:
    name: Change the filter
    text: Bring the old one, with whatever it has caught.
    places: [pump-house]
    fees: {village: 1000, military-base: 1250, laboratory: 1500}
  chapel-bell:
    name: The clapper
    text: People would rather be surprised by the rain.
    places: [chapel]
    fees: {village: 1100, military-base: 1400, laboratory: 1650}
  parish-register:
    name: The parish register
    text: A widow needs proof that she was married, and to what.
    places: [chapel]
    fees: {village: 900, military-base: 1100, laboratory: 1350}
  camp-bugle:
    name: Lights out
    text: Take the bugle away and let them sleep.
    places: [camp]
    fees: {village: 1000, military-base: 1250, laboratory: 1500}
  letters-home:
    name: Letters home
    text: The postbox is full, and the parents are still waiting.
    places: [camp]
    fees: {village: 1100, military-base: 1400, laboratory: 1650}
  water-samples:
    name: Upstream, downstream
    text: Two jars. Keep them in different pockets.
    places: [pump-house, mill]
    fees: {village: 1900, military-base: 2400, laboratory: 2850}
  bearings:
    name: Two bearings
    text: Sight each from the other. The distances should agree.
    places: [tower, chapel]
    fees: {village: 2000, military-base: 2500, laboratory: 3000}
  school-run:
    name: The school run
    text: Follow the route of the bus that never arrived.
    places: [depot, camp]
    fees: {village: 2100, military-base: 2600, laboratory: 3150}
  garrison-post:
    name: Post for the garrison
    text: Collect a parcel from under the millstone and leave it with the sentry.
    places: [mill, military-base]
    fees: {village: 1200, military-base: 1500, laboratory: 1800}
  grand-tour:
    name: The grand tour
    text: A foreign magazine wants three photographs and no casualties.
    places: [camp, tower, depot]
    fees: {village: 3000, military-base: 3750, laboratory: 4500}
  quarry-depth:
    name: Plumb the Quarry
    text: Take more rope than last time.
    places: [quarry]
    fees: {village: 1700, military-base: 2100, laboratory: 2550}
  blasting-caps:
    name: Blasting caps
    text: A crate was left in the foreman's hut. It has begun to tick.
    places: [quarry]
    fees: {village: 1500, military-base: 1900, laboratory: 2250}
  radar-tapes:
    name: The night's tapes
    text: The dishes are tracking something. It would be good to know which way it is going.
    places: [radar]
    fees: {village: 1600, military-base: 2000, laboratory: 2400}
  lost-patrol:
    name: The lost patrol
    text: Six men, still reporting in on the hour, still saying the same thing.
    places: [radar]
    fees: {village: 1700, military-base: 2100, laboratory: 2550}
  grey-statue:
    name: The newest statue
    text: Check its pockets. The family wants the watch.
    places: [cement-works]
    fees: {village: 1500, military-base: 1900, laboratory: 2250}
  kiln-core:
    name: A core from the kiln
    text: It has been cooling for thirty years and getting hotter.
    places: [cement-works]
    fees: {village: 1600, military-base: 2000, laboratory: 2400}
  white-wheat:
    name: White wheat
    text: One ear, cut at the root. Wear gloves, and count them afterwards.
    places: [elevator]
    fees: {village: 1700, military-base: 2100, laboratory: 2550}
  silo-six:
    name: What is in silo six
    text: Knock first.
    places: [elevator]
    fees: {village: 1500, military-base: 1900, laboratory: 2250}
  patient-files:
    name: Patient files
    text: Everyone was discharged cured. Find out of what.
    places: [sanatorium]
    fees: {village: 1600, military-base: 2000, laboratory: 2400}
  healing-mud:
    name: Healing mud
    text: A bucketful, from a bath that nothing is using.
    places: [sanatorium]
    fees: {village: 1700, military-base: 2100, laboratory: 2550}
  field-trial:
    name: A field trial
    text: Carry this box through the dust and show the scientists what is left.
    places: [cement-works, laboratory]
    fees: {village: 1800, military-base: 2250, laboratory: 2700}
  high-ground:
    name: High ground
    text: Plant two beacons, and do not wait to see what they attract.
    places: [quarry, radar]
    fees: {village: 3200, military-base: 4000, laboratory: 4800}
  harvest:
    name: Harvest festival
    text: Leave a loaf at each. It is cheaper than what happens otherwise.
    places: [chapel, elevator, sanatorium]
    fees: {village: 4300, military-base: 5400, laboratory: 6450}
  launch-key:
    name: The second key
    text: The first has turned by itself.
    places: [bunker]
    fees: {village: 2300, military-base: 2900, laboratory: 3450}
  duty-officer:
    name: Relieve the duty officer
    text: He will not leave his post without a written order. Here it is.
    places: [bunker]
    fees: {village: 2400, military-base: 3000, laboratory: 3600}
  tree-rings:
    name: Tree rings
    text: Bring a slice of the big pine. The outer rings have not happened yet.
    places: [sawmill]
    fees: {village: 2500, military-base: 3100, laboratory: 3750}
  saw-blade:
    name: Silence the saw
    text: It ran out of timber years ago and has not run out of work.
    places: [sawmill]
    fees: {village: 2300, military-base: 2900, laboratory: 3450}
  night-shift:
    name: The night shift
    text: Forty tags are missing from the board. Bring back the tags, at least.
    places: [shaft]
    fees: {village: 2400, military-base: 3000, laboratory: 3600}
  deep-ore:
    name: Deep ore
    text: A fist-sized lump from the lowest level. It will try to go back.
    places: [shaft]
    fees: {village: 2500, military-base: 3100, laboratory: 3750}
