# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# What monsters carry, pack and steal.
tables:
  gear-items:
    name: Gear
    rows:
      - Notched cleaver
      - Spiked club
      - Hooked spear
      - Horn bow
      - Rusty crossbow
      - Pair of skinning knives
      - Barbed whip
      - Miner's pick
      - Sling and teeth
      - Weighted net
      - Blowpipe
      - Two-handed maul
      - Stolen sabre
      - Cellar-door shield
      - Mismatched plate
      - Boar-hide coat
      - Cooking-pot helmet
      - Iron gauntlets
      - Soot-black cloak
      - Skull mask
      - Felt-soled boots
      - Gnarled staff
      - Bone charms
      - War horn
      - Tool belt
      - Length of chain
      - Sacrificial sickle
      - Smoked goggles
      - Trophy necklace
      - Butcher's apron

  supply-items:
    name: Supply
    rows:
      - Rope and grapnel
      - Caltrops
      - Lockpicks
      - Crowbar
      - Manacles
      - Body-sized sack
      - Jar of grease
      - Flask of lamp oil
      - Rancid bait
      - Shuttered lantern
      - Hammer and spikes
      - Snare wire
      - Beggar's disguise
      - Skin of rotgut
      - Loaded dice
      - Painted lead coins
      - Live rat
      - Jar of wasps
      - Chalk and black candles
      - Hand saw
      - Folding shovel
      - Bird whistle
      - Pot of glue
      - Bag of pepper
      - Forged letter
      - Dirty bandages
      - Tinderbox
      - Rope ladder
      - Mildly poisoned pie
      - Spare skull

  valuable-items:
    name: Valuable items
    rows:
      - Razor-keen duelling sword
      - Featherlight mail shirt
      - Bishop's signet ring
      - Jewelled spyglass
      - Silvered dagger
      - Cask of royal brandy
      - Smuggler's tide chart
      - Vial of wyvern venom
      - Master locksmith's picks
      - Saint's finger in crystal
      - Cloak of owl feathers
      - Terrifying tourney helm
      - Trained messenger hawk
      - Blank pardon, sealed
      - Unbreakable elven rope
      - Sword cane
      - Dragonscale buckler
      - Spymaster's cipher book
      - Ever-burning candle
      - Key to a city gate
      - Stone-splitting dwarven hammer
      - Unhatched griffon egg
      - Royal herald's livery
      - Pouch of fairy dust

  powerful-items:
    name: Powerful items
    rows:
      - Crown that commands vermin
      - Sword that cuts shadows loose
      - Bell that wakes graveyards
      - Key to any unwatched door
      - Mask of the last face you touched
      - Lantern that shows yesterday
      - Caged thunderbolt
      - Gauntlet of a stone giant
      - Map that marks every liar
      - Cauldron that returns the dead, mute
      - Horn that summons fog
      - Folding black drawbridge
      - Still-beating dragon heart
      - Chain that binds spirits
      - Quill that forges any hand
      - Hourglass that holds a room still
      - Seed of a thorn forest
      - Cloak that scatters into bats
      - Spear that always comes back
      - Banner that routs horses
      - Bottled winter
      - Devil's contract, name left blank
      - Flute that leads sleepwalkers
      - Clockwork siege beetle
