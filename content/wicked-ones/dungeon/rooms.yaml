# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The rooms of tiers 1 and 2, which every dungeon can build.
rooms:
  crawlway:
    name: Crawlway
    tier: 1
    text: A squeeze that only small monsters take at speed, and no use for hauling.
    overlooked: true
  long-tunnel:
    name: Long tunnel
    tier: 1
    text: Puts distance between two parts of the dungeon.
  minor-room:
    name: Minor room
    tier: 1
    text: >-
      A larder, a shrine, a mud bath: somewhere that makes the place a home. It has two traits.
      Finishing it cheers every pack, and adds 1d to the calamity roll that follows.
    on_built:
      - morale: true
    calamity_dice: +1
  secret-tunnel:
    name: Secret tunnel
    tier: 1
    text: Strangers walk past it, unless fresh tracks give it away.
    overlooked: true
  traverse:
    name: Traverse
    tier: 1
    text: A safe way over a chasm, a cliff or a flood, from a plank to a hoist.
  window:
    name: Window
    tier: 1
    text: An opening to watch or shoot through from the next room.
    overlooked: true

  guard-post:
    name: Guard post
    tier: 2
    text: The pack on watch can be here when an invasion begins, however badly it rolls.
    packs: 1
    post: true
  minion-lair:
    name: Minion lair
    tier: 2
    text: >-
      Quarters for one pack, with two traits. They wake from each recovery with morale, and fight
      for their beds at +1d.
    packs: 1
    garrison:
      - {by: minions, dice: +1}
      - {trigger: recovery, morale: true}
  prison:
    name: Prison
    tier: 2
    text: >-
      Four cells that hold until someone is careless. When invaders find it, a fortune roll of the
      dungeon's tier says whether the captives get out and take up arms.
    cells: 4
  stairway:
    name: Stairway
    tier: 2
    text: Opens a new level. The sanctum is always on the lowest.
  torture-chamber:
    name: Torture chamber
    tier: 2
    text: The right tools make torture safer or more telling, as the torturer prefers.
    effects:
      - {rolls: downtime, downtime: torture, by: [character, minions, imps], effect: +1}
      - rolls: downtime
        downtime: torture
        by: [character, minions, imps]
        when: the torturer wants position in place of effect
        position: +1
        effect: -1
