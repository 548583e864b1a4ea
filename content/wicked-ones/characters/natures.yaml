# yaml-language-server: $schema=../../../schemas/wicked-ones-pack.json
# Races, dark impulses and revelries (W18).
races:
  bugbear: {name: Bugbear, text: "Big, slow-witted and sure that it ought to be the boss."}
  demon: {name: Demon, text: "A lesser fiend abroad, who lies for sport. Death only sends it home."}
  goblin: {name: Goblin, text: "Small, vain and tireless, and never in a fair fight."}
  kobold: {name: Kobold, text: "A yapping scrap of scales that loves a crowd and forgets to fear."}
  orc: {name: Orc, text: "Rude, pig-headed, easily offended, and content with the first idea."}
  slissik: {name: Slissik, text: "A watchful serpent that embroiders what it cannot remember."}

impulses:
  bigmouth:
    name: Bigmouth
    aliases: [болтун]
    text: Boasts, insults and secrets all come out, whoever is listening.
  cruel:
    name: Cruel
    aliases: [жестокий]
    text: Winning is not enough until somebody has suffered for it.
  deranged:
    name: Deranged
    aliases: [невменяемый]
    text: You do the thing that nobody sane would, to find out what happens.
  fickle:
    name: Fickle
    aliases: [легкомысленный]
    text: Plans and loyalties last until something shinier comes by.
  obsessed:
    name: Obsessed
    aliases: [одержимый]
    text: One thought takes hold, and everything else must wait.
  paranoid:
    name: Paranoid
    aliases: [параноик]
    text: They are after you, and every little thing proves it.
  reckless:
    name: Reckless
    aliases: [безрассудный]
    text: The shortest way is the best, whoever gets hurt on it.
  vengeful:
    name: Vengeful
    aliases: [мстительный]
    text: Every slight, real or not, goes on an account that you will collect.

revelries:
  craving:
    name: Craving
    text: Feasts, lovers and finery, and never enough of them.
    overdoing:
      - Lost in pleasure, you miss your downtime action.
      - The habit sets in as a second dark impulse.
      - You pay for it from the hoard, and the next calamity roll has -1d.
  drinking:
    name: Drinking
    text: One more barrel, always.
    overdoing:
      - You fall into a trap, which loses a tier.
      - The morning after is a shock to Brains.
      - You say something that a vile friend will not forgive.
  gambling:
    name: Gambling
    text: Anything is more fun with a stake on it.
    overdoing:
      - A good piece of gear goes to the winner.
      - You now owe something that it is unwise to owe.
      - A mark you fleeced will turn up on a raid.
  occult:
    name: Occult
    text: You poke at what lies beyond, for fun.
    overdoing:
      - You come back with different eyes.
      - A curse gives your next dire roll -1d.
      - A great mage has noticed you.
  violence:
    name: Violence
    text: A party is not over until bones break.
    overdoing:
      - A creature or a minion pack does not survive the fun.
      - One room is a ruin for the rest of the cycle.
      - Someone hits back harder, a shock to Muscles.
  worship:
    name: Worship
    text: Long nights on your knees before a dark god.
    overdoing:
      - The next compel comes from your god, and must be followed.
      - A foe of your faith begins to hunt you.
      - Your god has heard enough, a shock to Guts.
