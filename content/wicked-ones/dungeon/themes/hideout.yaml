# yaml-language-server: $schema=../../../../schemas/wicked-ones-pack.json
# The Hideout, a dungeon of cunning, and its rooms.
themes:
  hideout:
    name: Hideout
    aliases: [Agents of Chaos]
    feature: Agents of Chaos
    text: >-
      Someone else always gets the blame. A successful blowback roll also gives every pack morale,
      and lets you fill or empty one faction's clock; say how the raid brought that about.
    effects:
      - rolls: blowback
        on_success:
          - morale: true
          - say: You may fill or empty one faction's clock.

rooms:
  dojo:
    name: Dojo
    tier: 3
    theme: hideout
    text: >-
      Endless drill makes you move as one. In a team-up only a failure costs stress, and everyone's
      sixes add up to a critical. The master meets invaders as a creature would.
    materials: a master, beaten or won over
    effects:
      - {rolls: team-up, teamwork: true}
      - acts_as: creature
  gambling-den:
    name: Gambling Den
    tier: 3
    theme: hideout
    text: >-
      Monsters come from far off to lose money. Debtors sign on as Strapped minions who are best at
      Trick, and the regulars meet invaders as a creature would.
    materials: card tables, chandeliers or good tobacco
    recruits: true
    primary: trick
    effects:
      - upgrades: strapped
      - acts_as: creature
  gear-locker:
    name: Gear Locker
    tier: 3
    theme: hideout
    text: >-
      Everyone has one more supply slot. The shelves never lack smoke bombs, tar bombs,
      thunderstones, glowsticks, traps, things to throw or things to climb with.
    materials: cases of equipment, a stock of concoctions or uniforms
    effects:
      - supply_slots: +1
      - steady_supply: [
          climbing gear, glowstick, smoke bomb, tar bomb, throwing weapon, thunderstone, trap]
  obstacle-course:
    name: Obstacle Course
    tier: 3
    theme: hideout
    text: >-
      New packs may pass out of it with Finesse, Scan or Skulk as an extra 2-dot action. To invaders
      it is a trick; describe it when you build it.
    materials: stakes, wire or tar
    drills: [finesse, scan, skulk]
    effects:
      - acts_as: trick
  planning-room:
    name: Planning Room
    tier: 3
    theme: hideout
    text: >-
      Raids by negotiation, stealth or trickery get +1d on engagement, and a success there gives
      everyone a dark heart.
    materials: charts, rulers and compasses, or snacks
    effects:
      - rolls: engagement
        plan: [negotiation, stealth, trickery]
        dice: +1
        on_success: [{dark_hearts: +1}]
  roost:
    name: Roost
    tier: 3
    theme: hideout
    text: >-
      Winged spies fly over each raid's target, and you establish one fact that they saw. Away from
      home, a flashback gets you another.
    materials: bats or crows, their feed, or perches
    effects:
      - when: planning a raid
        uses: 1
        per: raid
        advisory: true
        say: Establish what the spies saw from the air.
      - {way: flashback, cost: 1, say: Establish what the spies saw from the air.}
  tavern:
    name: Tavern
    tier: 3
    theme: hideout
    text: >-
      Drink, a hearth and a brawl, which draw the odd passing monster. Every pack leaves recovery
      with morale, and defends the bar at +1d.
    materials: a cellar of drink, someone to pour it or someone to sing
    effects:
      - {trigger: recovery, morale: true}
    garrison:
      - {by: minions, dice: +1}
