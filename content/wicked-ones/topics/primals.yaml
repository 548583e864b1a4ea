# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# What `wo rules` says of primal monsters. Their numbers are on their abilities.
topics:
  primal:
    name: Primal monsters
    since: 1.1.0
    aliases: [W36, primals, primal monster]
    text: >-
      A primal monster is a race and a calling in one: braineater, doomseeker, facestealer or
      goldmonger. Its own rules take the place of the starting abilities, and all else works as
      usual. Every player should agree before anyone plays one.
    commands:
      - wo character new Ulm --calling braineater
      - wo character callings braineater

  braineater:
    name: Braineater
    since: 1.1.0
    aliases: [W37, W38, W39, psionics, disciplines, feasting, masteries]
    text: >-
      A braineater has no Invoke, but casts with four disciplines, which are actions under Guts.
      Recovery leaves its stress alone: only eating a live, helpless, thinking brain resets it. A
      cycle without one leaves it bloodied. Masteries are bought as abilities, once their discipline
      has the dots.
    commands:
      - wo character callings braineater
      - wo cast ulm telepathy --tier 2
      - wo use ulm feasting

  doomseeker:
    name: Doomseeker
    since: 1.1.0
    aliases: [W40, W41, W42, rays, eye rays, guardian xp]
    text: >-
      A doomseeker casts with nine eye rays, which are actions under Guts and never reach tier 3. It
      floats and bites, has no gear, and is paranoid, the more so away from home. Its minions can
      resist on its stress, and its dark hearts can help an ally's roll. In place of reckless XP it
      earns Guardian XP, for a session neither feral nor bloodied; {xp.reckless} buy a dot.
    commands:
      - wo character callings doomseeker
      - wo cast ogle fear-ray --tier 2
      - wo compel ogle resist --use paranoia
      - wo resist ogle smash --other --use overseer

  facestealer:
    name: Facestealer
    since: 1.1.0
    aliases: [W43, W44, faces, shapeshifting, grafting]
    text: >-
      For stress, a facestealer briefly copies anyone in sight, or takes the face of someone
      helpless to keep. A kept face is free to wear, and the faces compel it in place of an impulse.
      Going feral in one grafts it on for good. A blown cover, left so, earns minor blowback. It
      learns its abilities with wicked XP.
    commands:
      - wo character callings facestealer
      - wo use sly face-theft
      - wo use sly faces
      - wo compel sly resist --use grafting

  goldmonger:
    name: Goldmonger
    since: 1.1.0
    aliases: [W45, W46, W47, dragon, slumber]
    text: >-
      A goldmonger is a dragon with a type, such as fire, and no gear, supply or revelry. It never
      spends gold, and earns only practice XP. Each tier that the dungeon gains gives it a dot and
      steps along its paths. It takes no loot, but sleeps on it and reads the dice as one roll. When
      a session ends, it gives XP to whoever pleased it most.
    commands:
      - wo character callings goldmonger
      - wo pick gilt type fire
      - wo choose breath-2
