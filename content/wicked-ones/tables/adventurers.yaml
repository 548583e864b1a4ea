# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# What adventurers are like, why they come and whom they hire.
tables:
  adventurer-good-traits:
    name: Good adventurer traits
    rows:
      - Honest
      - Generous
      - Steady
      - Helpful
      - Persistent
      - Confident
      - Optimistic
      - Clever

  adventurer-bad-traits:
    name: Bad adventurer traits
    rows:
      - Dishonest
      - Greedy
      - Brash
      - Stubborn
      - Cocky
      - Impatient
      - Dumb
      - Indecisive

  adventurer-motivations:
    name: Adventurer motivations
    rows:
      - Riches
      - Respect
      - Vengeance
      - Justice
      - Thrills
      - Challenge
      - Exploration

  hirelings:
    name: Hirelings
    rows:
      - Guard
      - Footman
      - Archer
      - Swordsman
      - Mercenary
      - Rider
      - Burglar
      - Footpad
      - Locksmith
      - Trapfinder
      - Guide
      - Pathfinder
      - Spelunker
      - Forester
      - Cartographer
      - Messenger
      - Driver
      - Boatman
      - Sailor
      - Fisherman
      - Farmhand
      - Lumberjack
      - Miner
      - Carpenter
      - Butcher
      - Cook
      - Rat catcher
      - Trader
      - Singer
      - Scribe
      - Chronicler
      - Linguist
      - Scholar
      - Inventor
      - Sawbones
      - Priest

  hireling-moves:
    name: Hireling moves
    rows:
      - Shout a warning
      - Take the blow for an employer
      - Throw the lantern
      - Bind a wound
      - Wedge a door
      - Land a lucky stab
      - Spot the tripwire
      - Grab a leg and hang on
      - Drag a friend clear
      - Pass up a spare weapon
      - Fling sand
      - Run for help
      - Play dead, then strike
      - Cut the rope
      - Pray, and be heard
      - Loose the dog
      - Swing the luggage
      - Remember the way out
      - Topple something heavy
      - Rally the others
      - Throw a net
      - Shoot from the back
      - Offer a bribe
      - Scream loudly enough to stun
