# yaml-language-server: $schema=../../schemas/wicked-ones-pack.json
# A room and a table. Try: wo dungeon add room ossuary
rooms:
  ossuary:
    name: Ossuary
    tier: 2  # with no `theme`, any dungeon can build it
    text: >-
      The neighbours think twice about a place that is walled with their forebears: +1d on
      blowback. The bones rise against invaders.
    effects:
      - {rolls: blowback, dice: +1}
      - acts_as: creature  # of the dungeon's tier
    garrison:  # for minions who fight in this room
      - {by: minions, action: threaten, dice: +1}

tables:
  grave-goods:
    name: Grave goods
    rows:
      1-3: Teeth, some of them gold
      4-5: A letter that was meant to stay buried
      6:
        text: A rich burial
        table: valuable-items  # rolls on a table of the core pack
