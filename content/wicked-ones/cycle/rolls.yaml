# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# The GM's rolls (W9): what to weigh, and what each outcome means and does.
rules:
  gm_rolls:
    odds: {bad: 1, even: 2, good: 3, usual: even}  # dice, by how things stand
    fortune:
      consider: [how likely it is, whose luck is being rolled]
      failure: {text: It turns out badly.}
      mixed: {text: "It turns out well, with a flaw."}
      success: {text: It turns out just as hoped.}
      critical: {text: "It turns out as hoped, and there is more besides."}
    engagement:
      consider: [the tiers, how the plan fits, what they know, any warning given]
      failure: {text: "It opens badly: they are in a tight spot, and already paying for it."}
      mixed: {text: It opens with neither side ahead.}
      success: {text: It opens with the wicked ones on top.}
      critical: {text: "It opens with the wicked ones on top, and luck takes their side too."}
    calamity:
      consider: [atmosphere, growth, hierarchy, loot and revelry, worthy masters]  # dungeon logic
      types: calamity-type
      failure:
        text: "Major calamity: a real threat, and it cannot be resisted."
        trouble: major
        ideas: calamity-major
      mixed:
        text: "Minor calamity: a nuisance, though it cannot be resisted."
        trouble: minor
        ideas: calamity-minor
      success:
        text: The denizens are content. Minions take heart, and will raid next for nothing.
        morale: true
        minions_raid_free: true
      critical:
        text: The denizens are delighted. Minions take heart, and will raid next for nothing.
        morale: true
        minions_raid_free: true
        discoveries: [{kind: helpful, ideas: discovery-helpful}]
    blowback:
      consider: [how well the raid kept to its plan]
      types: blowback-type
      failure:
        text: "Major blowback: a real threat, and it cannot be resisted."
        trouble: major
        ideas: blowback-major
      mixed:
        text: "Minor blowback: a nuisance, though it cannot be resisted."
        trouble: minor
        ideas: blowback-minor
      success:
        text: They get clean away, and gloat.
        dark_hearts: 1
      critical:
        text: They get clean away, and some faction is blamed. Which one?
        dark_hearts: 1
    discovery:
      consider: [how promising the ground is]
      types: discovery-type
      failure:
        text: The diggers break into something that the dungeon will regret.
        discoveries: [{kind: harmful, ideas: discovery-harmful}]
      mixed:
        text: The diggers find something that neither helps nor harms.
        discoveries: [{kind: neutral, ideas: discovery-neutral}]
      success:
        text: The diggers find something worth having.
        discoveries: [{kind: helpful, ideas: discovery-helpful}]
      critical:
        text: The diggers find two things worth having.
        discoveries:
          - {kind: helpful, ideas: discovery-helpful}
          - {kind: helpful, ideas: discovery-helpful}
