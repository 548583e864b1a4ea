# yaml-language-server: $schema=../../schemas/cards-pack.json
# The 78 tarot cards, each with a prompt for the game master.
decks:
  tarot:
    name: Tarot
    cards:
      the-fool:
        name: The Fool
        suit: major arcana
        rank: "0"
        text: Someone sets out with no plan, and luck tags along.
      the-magician:
        name: The Magician
        suit: major arcana
        rank: I
        text: Every tool for the job is already in this room.
      the-high-priestess:
        name: The High Priestess
        suit: major arcana
        rank: II
        text: She knows the answer and is waiting for a better question.
      the-empress:
        name: The Empress
        suit: major arcana
        rank: III
        text: Something here is breeding, ripening or overflowing.
      the-emperor:
        name: The Emperor
        suit: major arcana
        rank: IV
        text: A ruler draws a line and posts guards along it.
      the-hierophant:
        name: The Hierophant
        suit: major arcana
        rank: V
        text: There is a proper way to do this, and its keepers are watching.
      the-lovers:
        name: The Lovers
        suit: major arcana
        rank: VI
        text: Two loyalties pull apart, and only one can be kept.
      the-chariot:
        name: The Chariot
        suit: major arcana
        rank: VII
        text: It is moving too fast to stop, but it can still be steered.
      strength:
        name: Strength
        suit: major arcana
        rank: VIII
        text: A quiet hand will tame what chains could not.
      the-hermit:
        name: The Hermit
        suit: major arcana
        rank: IX
        text: The one who knows left long ago and wants no visitors.
      wheel-of-fortune:
        name: Wheel of Fortune
        suit: major arcana
        rank: X
        text: Whoever is winning starts to lose.
      justice:
        name: Justice
        suit: major arcana
        rank: XI
        text: An old deed is weighed, and the bill is exact.
      the-hanged-man:
        name: The Hanged Man
        suit: major arcana
        rank: XII
        text: Being stuck here shows you what the free have missed.
      death:
        name: Death
        suit: major arcana
        rank: XIII
        text: Something ends for good. What moves into its place?
      temperance:
        name: Temperance
        suit: major arcana
        rank: XIV
        text: Two things that should not mix work well together.
      the-devil:
        name: The Devil
        suit: major arcana
        rank: XV
        text: The offer is generous and the collar barely shows.
      the-tower:
        name: The Tower
        suit: major arcana
        rank: XVI
        text: The one thing everybody relied on comes down.
      the-star:
        name: The Star
        suit: major arcana
        rank: XVII
        text: After the worst of it, a far light shows the way.
      the-moon:
        name: The Moon
        suit: major arcana
        rank: XVIII
        text: The path, the guide or the witness is false.
      the-sun:
        name: The Sun
        suit: major arcana
        rank: XIX
        text: Everything is out in the open, and for once the news is good.
      judgement:
        name: Judgement
        suit: major arcana
        rank: XX
        text: The buried and the forgotten are called to answer.
      the-world:
        name: The World
        suit: major arcana
        rank: XXI
        text: A long labour is finished, and a wider map unrolls.
      ace-of-wands:
        name: Ace of wands
        suit: wands
        rank: A
        text: A spark lands in dry straw.
      two-of-wands:
        name: Two of wands
        suit: wands
        rank: "2"
        text: From the battlements, someone is choosing what to take next.
      three-of-wands:
        name: Three of wands
        suit: wands
        rank: "3"
        text: Sails on the horizon mean an old gamble is coming home.
      four-of-wands:
        name: Four of wands
        suit: wands
        rank: "4"
        text: A feast has left the gates open.
      five-of-wands:
        name: Five of wands
        suit: wands
        rank: "5"
        text: Five allies have five plans, all shouted.
      six-of-wands:
        name: Six of wands
        suit: wands
        rank: "6"
        text: A victor parades through town with the prize on show.
      seven-of-wands:
        name: Seven of wands
        suit: wands
        rank: "7"
        text: One defender holds the stair against a crowd.
      eight-of-wands:
        name: Eight of wands
        suit: wands
        rank: "8"
        text: News arrives fast, with trouble one step behind.
      nine-of-wands:
        name: Nine of wands
        suit: wands
        rank: "9"
        text: A wounded sentry has one fight left.
      ten-of-wands:
        name: Ten of wands
        suit: wands
        rank: "10"
        text: Someone is carrying too much and will drop it soon.
      page-of-wands:
        name: Page of wands
        suit: wands
        rank: Page
        text: An eager youngster has found something and told everyone.
      knight-of-wands:
        name: Knight of wands
        suit: wands
        rank: Knight
        text: A hothead charges before the signal.
      queen-of-wands:
        name: Queen of wands
        suit: wands
        rank: Queen
        text: She walks in, and the crowd is hers.
      king-of-wands:
        name: King of wands
        suit: wands
        rank: King
        text: A leader with a grand design needs other people to bleed for it.
      ace-of-cups:
        name: Ace of cups
        suit: cups
        rank: A
        text: A stranger offers kindness and means it.
      two-of-cups:
        name: Two of cups
        suit: cups
        rank: "2"
        text: Two rivals drink to a pact.
      three-of-cups:
        name: Three of cups
        suit: cups
        rank: "3"
        text: Old friends meet, and the wine loosens a secret.
      four-of-cups:
        name: Four of cups
        suit: cups
        rank: "4"
        text: A fine offer is ignored by someone too bored to look.
      five-of-cups:
        name: Five of cups
        suit: cups
        rank: "5"
        text: A mourner counts the losses and overlooks what survived.
      six-of-cups:
        name: Six of cups
        suit: cups
        rank: "6"
        text: A face from childhood comes asking a favour.
      seven-of-cups:
        name: Seven of cups
        suit: cups
        rank: "7"
        text: Many prizes glitter here, and one is real.
      eight-of-cups:
        name: Eight of cups
        suit: cups
        rank: "8"
        text: Someone walks away from a good life in the night.
      nine-of-cups:
        name: Nine of cups
        suit: cups
        rank: "9"
        text: A wish is granted to the smuggest person present.
      ten-of-cups:
        name: Ten of cups
        suit: cups
        rank: "10"
        text: A happy household has everything to lose.
      page-of-cups:
        name: Page of cups
        suit: cups
        rank: Page
        text: An odd message turns up in an odder place.
      knight-of-cups:
        name: Knight of cups
        suit: cups
        rank: Knight
        text: A charmer arrives with an invitation.
      queen-of-cups:
        name: Queen of cups
        suit: cups
        rank: Queen
        text: She can tell what you feel, whatever you say.
      king-of-cups:
        name: King of cups
        suit: cups
        rank: King
        text: A calm voice holds the room while the water rises.
      ace-of-swords:
        name: Ace of swords
        suit: swords
        rank: A
        text: One hard fact cuts through the argument.
      two-of-swords:
        name: Two of swords
        suit: swords
        rank: "2"
        text: The truce lasts as long as nobody looks too closely.
      three-of-swords:
        name: Three of swords
        suit: swords
        rank: "3"
        text: A betrayal comes from the nearest hand.
      four-of-swords:
        name: Four of swords
        suit: swords
        rank: "4"
        text: There is a safe place to rest, for one night.
      five-of-swords:
        name: Five of swords
        suit: swords
        rank: "5"
        text: The fight is won so meanly that the allies leave.
      six-of-swords:
        name: Six of swords
        suit: swords
        rank: "6"
        text: A ferry slips away with fugitives aboard.
      seven-of-swords:
        name: Seven of swords
        suit: swords
        rank: "7"
        text: A thief is already leaving the camp.
      eight-of-swords:
        name: Eight of swords
        suit: swords
        rank: "8"
        text: The captive could walk out, but believes otherwise.
      nine-of-swords:
        name: Nine of swords
        suit: swords
        rank: "9"
        text: Someone powerful cannot sleep for dread.
      ten-of-swords:
        name: Ten of swords
        suit: swords
        rank: "10"
        text: The worst has happened, and here is the body.
      page-of-swords:
        name: Page of swords
        suit: swords
        rank: Page
        text: A young spy has heard half of the plan.
      knight-of-swords:
        name: Knight of swords
        suit: swords
        rank: Knight
        text: A zealot rides straight at the problem.
      queen-of-swords:
        name: Queen of swords
        suit: swords
        rank: Queen
        text: She has heard every lie and gives you one try at the truth.
      king-of-swords:
        name: King of swords
        suit: swords
        rank: King
        text: A judge applies the law to the letter.
      ace-of-pentacles:
        name: Ace of pentacles
        suit: pentacles
        rank: A
        text: A small windfall could be the seed of a fortune.
      two-of-pentacles:
        name: Two of pentacles
        suit: pentacles
        rank: "2"
        text: One purse is juggling two debts.
      three-of-pentacles:
        name: Three of pentacles
        suit: pentacles
        rank: "3"
        text: The work needs three trades that do not get on.
      four-of-pentacles:
        name: Four of pentacles
        suit: pentacles
        rank: "4"
        text: A miser is sitting on exactly what you need.
      five-of-pentacles:
        name: Five of pentacles
        suit: pentacles
        rank: "5"
        text: The hungry stand outside a warm, locked hall.
      six-of-pentacles:
        name: Six of pentacles
        suit: pentacles
        rank: "6"
        text: A gift is given in public so that the debt is known.
      seven-of-pentacles:
        name: Seven of pentacles
        suit: pentacles
        rank: "7"
        text: The crop is nearly ripe. Take it now, or risk waiting?
      eight-of-pentacles:
        name: Eight of pentacles
        suit: pentacles
        rank: "8"
        text: An artisan has made the same thing a thousand times, save for one flaw.
      nine-of-pentacles:
        name: Nine of pentacles
        suit: pentacles
        rank: "9"
        text: Someone rich lives alone behind a garden wall.
      ten-of-pentacles:
        name: Ten of pentacles
        suit: pentacles
        rank: "10"
        text: An inheritance brings the whole family home.
      page-of-pentacles:
        name: Page of pentacles
        suit: pentacles
        rank: Page
        text: An apprentice will trade anything for a lesson.
      knight-of-pentacles:
        name: Knight of pentacles
        suit: pentacles
        rank: Knight
        text: A slow pursuer never takes a day off.
      queen-of-pentacles:
        name: Queen of pentacles
        suit: pentacles
        rank: Queen
        text: She feeds everyone, so everyone tells her things.
      king-of-pentacles:
        name: King of pentacles
        suit: pentacles
        rank: King
        text: The owner of all you can see names a price.
