# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# Master plans, and the raids and rituals that serve them.
tables:
  master-plans:
    name: Master plans
    rows:
      - Put out the sun
      - Crown a goblin as rightful king
      - Wake the thing under the mountain
      - Drown the valley
      - Replace every noble with a double
      - Hatch a god
      - Turn the capital into a dungeon
      - Steal the moon
      - Bring on a winter without end
      - Raise every soldier of the old war
      - Unite the dark tribes under one banner
      - Make the dungeon walk
      - Bankrupt the kingdom and buy it
      - Corrupt the chosen one
      - Open a toll road to the abyss
      - Chain the goddess of mercy
      - Let the forest swallow every town
      - Erase the memory of heroes
      - Light the dead volcano
      - Rule the dreams of every sleeper
      - Turn the holy river to blood
      - Breed a beast that eats castles
      - Take Death hostage
      - Be worshipped in the high cathedral

  master-plan-steps:
    name: Master plan steps
    rows:
      - Steal the forbidden book
      - Kidnap an expert
      - Seize a place of power
      - Silence the oracle
      - Plant a servant at court
      - Set two allies at war
      - Dig up a tyrant's bones
      - Build the great engine
      - Win over a dark faction
      - Desecrate a shrine
      - Cut the trade road
      - Capture a legendary beast
      - Learn a true name
      - Break an ancient seal
      - Poison the wells
      - Reforge a shattered relic
      - Disgrace a beloved hero
      - Test it on a village
      - Tunnel under the walls
      - Start a cult
      - Obtain royal blood
      - Rob the treasury
      - Strike a deal with a devil
      - Burn the granaries
      - Topple the warning beacons
      - Fake your own defeat
      - Gather a hundred captives
      - Hold the rite at the eclipse

  raid-goals:
    name: Raid goals
    text: Roll when nobody can agree on what to do next.
    rows:
      - Swell the hoard by pillage
      - Settle a score
      - Take the master plan a step on
      - Steal what a new room needs
      - Fetch what a ritual demands
      - Drag home new minions
      - Catch a mighty beast
      - Bring a faction to heel
      - Force a faction's hand
      - Prop up a faction, or trip it
      - Wreck a project before its clock fills
      - Cause havoc for its own sake

  ritual-requirements:
    name: Ritual requirements
    text: A ritual has as many requirements as its tier.
    rows:
      - Sacrifice
      - Blood magic
      - Trial
      - Fasting
      - Ritual cleansing
      - Timing
      - Place of power
      - Special focus
      - Rare ingredients
      - Intimate materials
      - Secret knowledge
