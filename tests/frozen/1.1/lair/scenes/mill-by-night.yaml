# yaml-language-server: $schema=../schemas/scenes.json
name: The mill by night
text: >-
  The wheel of [[The Mill]] turns slowly in the dark, and someone upstairs snores in time with it.
  Flour hangs in the moonlight. Through the loft door you can see the bellows, far bigger than you
  were told. In the yard, one goose raises its head.
notes: >-
  A first raid. The bellows can leave by the hoist, the millrace or a new hole in the wall. On the
  first mixed result [[Tilly Tanner]] appears, and asks to join. [[Hob Tanner]] bargains if he is
  woken: write down what he is promised. Osric, a lodger, is asleep in his armour among the sacks.
cast:
  - world/mill
  - world/hob-tanner
  - world/tilly-tanner
  - world/sergeant-bunce
position: default
clocks:
  bellows:
    name: Drag the bellows out
    size: 6
    then: The bellows are on the road or the river, and wheeze at every bump.
  village-wakes:
    name: The village wakes
    size: 4
    then: >-
      [[Sergeant Bunce]] is pushed up the lane by a crowd with torches. Tick [[Raise a militia]]
      twice.
clock: bellows
danger: village-wakes
foes:
  osric: {name: Osric, role: knight, tier: 1, notes: 'vain, and behind with the rent'}
  dob: {name: Dob, hireling: mill hand, notes: swings a full sack}
played: true
