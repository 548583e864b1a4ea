# yaml-language-server: $schema=../schemas/scenes.json
name: Before the bell
text: >-
  The sun is a finger above the ridge. Below [[The Belfry]], forty monks file in to prayers. The
  stair winds up past one locked door, and smells of cloves. Far overhead, a very large man spits on
  his hands and reaches for the rope.
notes: >-
  They can cut out the tongue, drop the bell or give [[Brother Clapper]] his night off. Behind the
  locked door they learn that [[The abbot has been dead since spring|the abbot is dead]], and then
  [[Prior Jocelyn]] will agree to nearly anything. Sister Maud has come to ask why the abbot answers
  no letters.
cast:
  - world/belfry
  - world/brother-clapper
  - world/prior-jocelyn
position: dire
clocks:
  silence:
    name: Silence the bell
    size: 8
    then: >-
      Dusk passes without a sound. Then the ground turns over in its sleep, and every faction feels
      it.
  dusk:
    name: Dusk falls
    size: 6
    then: >-
      The bell rings. Each wicked one in the tower faces shock to Guts, and the monks bar the door
      below.
clock: silence
danger: dusk
foes:
  maud: {name: Sister Maud, role: inquisitor, tier: 2, notes: 'fair, tireless, hates a liar most'}
  cuthbert: {name: Cuthbert, role: monk, tier: 1, notes: fights best on stairs}
  wilkin: {name: Wilkin, hireling: novice, notes: runs for help}
