# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The parts of a lock, a trap or a trick.
tables:
  door-materials:
    name: Door materials
    rows:
      - Wood
      - Stone
      - Iron
      - Bars
      - Roots
      - Bone
      - Ice
      - Crystal
      - Magical field

  lock-mechanisms:
    name: Lock mechanisms
    rows:
      - Bolt
      - Bar
      - Padlock
      - Rim lock
      - Mortise lock
      - Pulley
      - Heavy object
      - Pressure plate
      - Timed
      - Puzzle
      - Password
      - Arcane

  trap-mechanisms:
    name: Trap mechanisms
    rows:
      - Pitfall
      - Spikes
      - Darts
      - Boulder
      - Crushing wall
      - Floor blade
      - Swing blade
      - Pendulum blade
      - Sawblade
      - Gas
      - Fire
      - Explosive barrel
      - Lightning arc
      - Lightning coil

  trap-triggers:
    name: Trap triggers
    rows:
      - Tripwire
      - Pressure plate
      - False door
      - Item removal
      - Illusion or disguise
      - Sound
      - Magical detection

  tricks:
    name: Tricks
    text: A trick misleads invaders but never wounds them.
    rows:
      - Cries for help from an empty cell
      - Tunnel painted on solid rock
      - Chalk arrows that lie
      - Chest of very heavy fake gold
      - Mirror that shows a friend drawing steel
      - Imp dressed as a lost child
      - Corridor that loops back unnoticed
      - Dead explorer with a false map
      - Echo of an approaching army
      - Fountain of drowsy water
      - Shrine that asks for weapons as offerings
      - Obvious trap that does nothing
      - Statue that whispers accusations
      - Decoy sanctum with a straw tyrant
      - Draught that snuffs every flame
      - Feast laid for exactly their number
      - Riddle with no answer
      - Revolving room
      - Coin trail that forks
      - Dragon's shadow cast by a puppet
      - Plague warning on a door
      - Lever that rings the dinner bell
      - False daylight round a corner
      - Floor that only looks like a chasm
