# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The dungeon generator's tables for who lives there and how they keep it shut.
tables:
  dungeon-imp-traits:
    name: Imp trait
    dice: d12
    rows:
      1: Clever
      2: Cowardly
      3: Cruel
      4: Helpful
      5: Noisy
      6: Weird
      7: Irritating
      8: Manic
      9: Stupid
      10: Surly
      11: Tireless
      12: Lazy

  dungeon-minion-races:
    name: Minion race
    dice: d8
    rows:
      1: Bugbear
      2: Demon
      3: Goblin
      4: Gnoll
      5: Hobgoblin
      6: Kobold
      7: Orc
      8: Slissik

  dungeon-minion-jobs:
    name: Minion job
    dice: d20
    rows:
      1: Acolytes
      2: Alchemists
      3: Builders
      4: Cutthroats
      5: Sappers
      6: Envoys
      7: Grunts
      8: Mages
      9: Miners
      10: Haulers
      11: Priests
      12: Raiders
      13: Scouts
      14: Thieves
      15: Bodyguards
      16: Trappers
      17: Tricksters
      18: Witches
      19: Workers
      20: Jesters

  dungeon-minion-impulses:
    name: Minion impulse
    dice: d8
    rows:
      1: Addicted
      2: Aggressive
      3: Disloyal
      4: Greedy
      5: Impatient
      6: Lazy
      7: Moody
      8: Superstitious

  dungeon-minion-upgrades:
    name: Minion upgrade
    dice: d8
    rows:
      1: Adept
      2: Equipped
      3: Expendable
      4: Fluent
      5: Mindset
      6: Strapped
      7: Trained
      8: Versatile

  dungeon-creatures:
    name: Creature
    text: Give it two creature traits.
    dice: d66
    rows:
      11: Giant spider
      12: Bat swarm
      13: Giant serpent
      14: Skeleton
      15: Ghost
      16: Living shadow
      21: Gelatinous cube
      22: Giant scorpion
      23: Dire rat
      24: Basilisk
      25: Zombie
      26: Gargoyle
      31: Mimic
      32: Fire elemental
      33: Water elemental
      34: Earth elemental
      35: Air elemental
      36: Cave troll
      41: Ghoul
      42: Lava snake
      43: Sludge monster
      44: Clockwork warrior
      45: Rust monster
      46: Giant centipede
      51: Ettercap
      52: Ooze
      53: Fungus
      54: Minotaur
      55: Darkmantle
      56: Grick
      61: Carrion crawler
      62: Warg
      63: Stirge
      64: Quasit
      65: Slime
      66: Gorgon

  dungeon-creature-traits:
    name: Creature trait
    dice: d20
    rows:
      1: Clever
      2: Corrupted
      3: Corrosive
      4: Diseased
      5: Incorporeal
      6: Flaming
      7: Freezing
      8: Magical
      9: Oozing
      10: Sneaky
      11: Strong
      12: Swarming
      13: Terrifying
      14: Tireless
      15: Venomous
      16: Acidic
      17: Jumpy
      18: Mechanical
      19: Loud
      20: Telepathic

  dungeon-door-materials:
    name: Door material
    dice: d12
    rows:
      1: Bars
      2: Bone
      3: Clockwork
      4: Crystal
      5: Gel
      6: Leather
      7: Ice
      8: Iron
      9: Magical field
      10: Roots
      11: Stone
      12: Wood

  dungeon-lock-mechanisms:
    name: Lock mechanism
    dice: d12
    rows:
      1: Arcane
      2: Bar
      3: Bolt
      4: Heavy object
      5: Mortise lock
      6: Padlock
      7: Password
      8: Pressure plate
      9: Pulley
      10: Puzzle
      11: Rim lock
      12: Timed

  dungeon-trap-mechanisms:
    name: Trap mechanism
    dice: d12
    rows:
      1: Crushing wall
      2: Darts
      3: Spikes
      4: Boulder
      5: Sawblade
      6: Pendulum blade
      7: Gas
      8: Lightning coil
      9: Swing blade
      10: Explosion
      11: Pitfall
      12: Floor blade

  dungeon-trap-triggers:
    name: Trap trigger
    dice: d12
    rows:
      1: Pressure plate
      2: Tripwire
      3: Magical
      4: Detection
      5: Illusion
      6: Disguise
      7: Sound
      8: Item removal
      9: False door
      10: Sentry
      11: Wrong choice
      12: False lever
