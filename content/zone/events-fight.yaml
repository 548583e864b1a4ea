# yaml-language-server: $schema=../../schemas/zone-pack.json
# Events that bring a monster. Few apply in the Epicentre, where every monster is red.
events:
  rustle:
    name: A rustle in the reeds
    text: It is not the wind. There is no wind.
    type: fight
    epicentre: false
    effects: [{fight: green}]
  fresh-tracks:
    name: Fresh tracks
    text: They stop just ahead of you.
    type: fight
    effects: [{fight: green}]
  uninvited:
    name: An uninvited guest
    text: Something has smelled your supper.
    type: fight
    epicentre: false
    effects: [{fight: green}]
  toll:
    name: Right of way
    text: The path is wide enough for one.
    type: fight
    epicentre: false
    effects: [{fight: green}]
  scavenger:
    name: Scavenger
    text: It is chewing a wallet.
    type: fight
    epicentre: false
    effects: [{fight: green}, {money: +100}]
  from-above:
    name: From above
    text: Nobody ever looks up.
    type: fight
    effects: [{ambush: green}]
  lair:
    name: The lair
    text: Dry, sheltered and carpeted with bones.
    type: fight
    epicentre: false
    effects: [{fight: yellow}]
  hunted:
    name: Hunted
    text: It has been behind you since noon.
    type: fight
    effects: [{fight: yellow}]
  culvert:
    name: In the culvert
    text: Halfway through, the light at the far end goes out.
    type: fight
    epicentre: false
    effects: [{ambush: yellow}]
  guardian:
    name: The guardian
    text: Something glitters, and something is curled around it.
    type: fight
    effects: [{fight: red}]
  pack:
    name: The pack
    text: One to hold your eye, and one for your heels.
    type: fight
    epicentre: false
    effects: [{fight: green}, {fight: green}]
  eyes:
    name: Eyes in the dark
    text: You count them and get an odd number.
    type: fight
    effects:
      - roll:
          1-2: [{fight: yellow}]
          3-4: [{fight: green}]
          5-6: []
  barn:
    name: The barn door
    text: It is barred from the outside.
    type: fight
    epicentre: false
    effects:
      - roll:
          1-3: [{fight: green}]
          4-6: [{money: +200}]
  snapped-twig:
    name: A snapped twig
    text: You stand on one leg and hope.
    type: fight
    effects:
      - roll:
          1-3: [{ambush: green}]
          4-6: []
  cry-for-help:
    name: A cry for help
    text: It sounds nearly like a person.
    type: fight
    epicentre: false
    effects:
      - roll:
          1-2: [{fight: yellow}]
          3-6: [{money: +300}]
  migration:
    name: Migration
    text: The whole forest is moving house.
    type: fight
    epicentre: false
    effects:
      - roll:
          1: [{fight: red}]
          2-3: [{fight: yellow}]
          4-6: [{fight: green}]
  nest:
    name: The nest
    text: One of these is not an egg.
    type: fight
    effects:
      - roll:
          1-3: [{fight: green}]
          4-6: [{artifact: 1}]
  carcass:
    name: A fresh carcass
    text: The owner of this rucksack has finished with it. Has the diner?
    type: fight
    epicentre: false
    effects:
      - roll:
          1-2: [{ambush: yellow}]
          3-6: [{gear: bandage}]
