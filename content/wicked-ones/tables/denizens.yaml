# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# Creatures, imps and the feel of a room.
tables:
  creature-kinds:
    name: Creature kinds
    rows:
      - Cave bear
      - Giant leech
      - Bone hound
      - Tunnel eel
      - Ceiling octopus
      - Blind crocodile
      - Corpse moth swarm
      - Grave worm
      - Mantrap vine
      - Dire badger
      - Walking armour
      - Cinder toad
      - Tar ooze
      - Cockatrice
      - Giant earwig
      - Two-headed boar
      - Crawling hands
      - Shambling toadstool
      - Chain wraith
      - Hydra hatchling
      - Rat king
      - Boulder crab
      - Giant spider
      - Cave wyvern
      - Wax golem
      - Hellhound
      - Lantern angler
      - Coffin mimic
      - Vampire bat colony
      - Spined salamander

  creature-traits:
    name: Creature traits
    text: A creature has two.
    rows:
      - Strong
      - Tireless
      - Clever
      - Sneaky
      - Terrifying
      - Swarming
      - Oozing
      - Incorporeal
      - Magical
      - Corrupted
      - Flaming
      - Freezing
      - Corrosive
      - Venomous
      - Diseased

  imp-traits:
    name: Imp traits
    rows:
      - Stupid
      - Clever
      - Cruel
      - Cowardly
      - Surly
      - Manic
      - Troublesome
      - Noisy

  room-traits:
    name: Room traits
    text: A minor room or a minion lair has two.
    rows:
      - Hot
      - Cold
      - Bright
      - Dim
      - Noisy
      - Silent
      - Echoing
      - Smelly
      - Cluttered
      - Crumbling
      - Spooky
