# yaml-language-server: $schema=../../schemas/zone-pack.json
# Events that speed a stalker up or hold one back.
events:
  stunned:
    name: Stunned
    aliases: [Оглушили]
    text: The air claps its hands, with your head between them.
    type: movement
    effects: [{lose_turns: 1}]
  fog:
    name: Milk fog
    text: You walk for an hour and meet your own footprints.
    type: movement
    epicentre: false
    effects: [{move: -2}]
  game-trail:
    name: Game trail
    text: Something large has cleared the way, and is not on it now.
    type: movement
    epicentre: false
    effects: [{move: +2}]
  handcar:
    name: Handcar
    text: The rails are rusty, but they run your way.
    type: movement
    epicentre: false
    effects: [{move: +4}]
  short-mile:
    name: The short mile
    text: Two milestones stand side by side.
    type: movement
    epicentre: false
    effects: [{move: +3}]
  tailwind:
    name: Tailwind
    text: It blows on you alone.
    type: movement
    epicentre: false
    effects: [{move: +1}]
  washed-out:
    name: Washed out
    text: The path ends in a ditch that the map has not heard of.
    type: movement
    epicentre: false
    effects: [{move: -1}]
  quagmire:
    name: Quagmire
    text: The green lawn takes you in to the waist.
    type: movement
    epicentre: false
    hazard: mire
    effects: [{lose_turns: 1}]
  loop:
    name: The loop
    text: The road ties itself in a knot. You leave by one of its ends.
    type: movement
    epicentre: false
    effects:
      - roll:
          1-3: [{move: -3}]
          4-6: [{move: +3}]
  patrol:
    name: Cordon patrol
    text: They may arrest you, fine you or give you a lift.
    type: movement
    epicentre: false
    effects:
      - roll:
          1-2: [{lose_turns: 1}]
          3-4: [{money: -100}]
          5-6: [{move: +2}]
  rope-bridge:
    name: Rope bridge
    text: It would save a long walk, and most of the planks are there.
    type: movement
    epicentre: false
    effects:
      - roll:
          1-2: [{damage: 1d6}]
          3-6: [{move: +2}]
  old-guide:
    name: The old guide
    text: He knows a short cut. He knew it better before it moved.
    type: movement
    epicentre: false
    effects:
      - roll:
          1: [{move: -2}]
          2-6: [{move: +2}]
  trapdoor:
    name: A door in a field
    text: It stands alone in its frame and smells of home cooking.
    type: movement
    epicentre: false
    effects:
      - roll:
          1: [{teleport: village}]
          2-6: [{move: +1}]
  sinking-path:
    name: Sinking path
    text: The tussocks are going under one by one.
    type: movement
    epicentre: false
    hazard: mire
    effects:
      - roll:
          1-3: [{move: -2}]
          4-6: []
  blowout:
    name: Blowout
    text: The sky turns the colour of a bruise. Find a hole.
    type: movement
    hazard: radiation
    effects:
      - roll:
          1-2: [{lose_turns: 1}, {damage: 2}]
          3-6: [{damage: 2}]
  lullaby:
    name: Lullaby
    text: Someone is singing, just behind your eyes.
    type: movement
    hazard: psi
    effects:
      - roll:
          1-2: [{lose_turns: 1}]
          3-6: []
  heavy-air:
    name: Heavy air
    text: Each step weighs as much as the day before it.
    type: movement
    effects:
      - roll:
          1: [{lose_turns: 1}]
          2-6: []
  wrong-stars:
    name: Wrong stars
    text: You steer by a constellation that is steering by you.
    type: movement
    epicentre: false
    hazard: psi
    effects:
      - roll:
          1-4: [{move: -1}]
          5-6: [{move: +2}]
