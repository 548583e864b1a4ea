# yaml-language-server: $schema=../schemas/scenes.json
name: A stoker at the toll
text: >-
  Rain, a new moon, and a queue of turnip carts on [[Pennygate]]. At the front a dwarf sits on an
  iron chest, striking matches and watching each one burn down. A clerk is counting her pony's legs
  for the second time. Under the arch, a barge waits with no lamp.
notes: >-
  [[Brunna Flint]] wants to be taken, but must be seen to struggle, and hits hard. The chest holds
  gilded lead, so [[Baroness Ilse]] would love it to be stolen. [[Lame Piet]] has the barge, and
  dare not cast off without the son of [[Ma Gudgeon]], who is in the cells.
cast:
  - world/pennygate
  - world/brunna-flint
  - world/baroness-ilse
  - world/lame-piet
position: default
clocks:
  kidnap:
    name: Carry off the stoker
    size: 6
    then: >-
      [[Brunna Flint]] shouts for help until the first bend, then asks what fuel they have.
  portcullis:
    name: The gates come down
    size: 6
    then: Both portcullises drop and the beacon is lit. The only way off the bridge is the river.
  chest-splits:
    name: The chest splits
    size: 4
    then: Lead spills out in front of everyone. Tick this whenever the cart is handled roughly.
    secret: true
clock: kidnap
danger: portcullis
foes:
  roake: {name: Captain Roake, role: defender, tier: 2, notes: 'unpaid, and still honest'}
  linnet: {name: Linnet, role: ranger, tier: 1, notes: on the gatehouse roof}
  pounce: {name: Clerk Pounce, hireling: clerk, notes: remembers every face}
