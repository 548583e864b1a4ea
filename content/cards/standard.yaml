# yaml-language-server: $schema=../../schemas/cards-pack.json
# The French-suited deck, with and without jokers.
decks:
  standard-52:
    name: Standard 52-card deck
    cards:
      ace-of-spades:
        name: Ace of spades
        aliases: [AS, A♠, туз пик]
        suit: spades
        rank: A
      two-of-spades:
        name: Two of spades
        aliases: [2S, 2♠, двойка пик]
        suit: spades
        rank: "2"
      three-of-spades:
        name: Three of spades
        aliases: [3S, 3♠, тройка пик]
        suit: spades
        rank: "3"
      four-of-spades:
        name: Four of spades
        aliases: [4S, 4♠, четвёрка пик]
        suit: spades
        rank: "4"
      five-of-spades:
        name: Five of spades
        aliases: [5S, 5♠, пятёрка пик]
        suit: spades
        rank: "5"
      six-of-spades:
        name: Six of spades
        aliases: [6S, 6♠, шестёрка пик]
        suit: spades
        rank: "6"
      seven-of-spades:
        name: Seven of spades
        aliases: [7S, 7♠, семёрка пик]
        suit: spades
        rank: "7"
      eight-of-spades:
        name: Eight of spades
        aliases: [8S, 8♠, восьмёрка пик]
        suit: spades
        rank: "8"
      nine-of-spades:
        name: Nine of spades
        aliases: [9S, 9♠, девятка пик]
        suit: spades
        rank: "9"
      ten-of-spades:
        name: Ten of spades
        aliases: [10S, 10♠, десятка пик]
        suit: spades
        rank: "10"
      jack-of-spades:
        name: Jack of spades
        aliases: [JS, J♠, валет пик]
        suit: spades
        rank: J
      queen-of-spades:
        name: Queen of spades
        aliases: [QS, Q♠, дама пик]
        suit: spades
        rank: Q
      king-of-spades:
        name: King of spades
        aliases: [KS, K♠, король пик]
        suit: spades
        rank: K
      ace-of-hearts:
        name: Ace of hearts
        aliases: [AH, A♥, туз червей]
        suit: hearts
        rank: A
      two-of-hearts:
        name: Two of hearts
        aliases: [2H, 2♥, двойка червей]
        suit: hearts
        rank: "2"
      three-of-hearts:
        name: Three of hearts
        aliases: [3H, 3♥, тройка червей]
        suit: hearts
        rank: "3"
      four-of-hearts:
        name: Four of hearts
        aliases: [4H, 4♥, четвёрка червей]
        suit: hearts
        rank: "4"
      five-of-hearts:
        name: Five of hearts
        aliases: [5H, 5♥, пятёрка червей]
        suit: hearts
        rank: "5"
      six-of-hearts:
        name: Six of hearts
        aliases: [6H, 6♥, шестёрка червей]
        suit: hearts
        rank: "6"
      seven-of-hearts:
        name: Seven of hearts
        aliases: [7H, 7♥, семёрка червей]
        suit: hearts
        rank: "7"
      eight-of-hearts:
        name: Eight of hearts
        aliases: [8H, 8♥, восьмёрка червей]
        suit: hearts
        rank: "8"
      nine-of-hearts:
        name: Nine of hearts
        aliases: [9H, 9♥, девятка червей]
        suit: hearts
        rank: "9"
      ten-of-hearts:
        name: Ten of hearts
        aliases: [10H, 10♥, десятка червей]
        suit: hearts
        rank: "10"
      jack-of-hearts:
        name: Jack of hearts
        aliases: [JH, J♥, валет червей]
        suit: hearts
        rank: J
      queen-of-hearts:
        name: Queen of hearts
        aliases: [QH, Q♥, дама червей]
        suit: hearts
        rank: Q
      king-of-hearts:
        name: King of hearts
        aliases: [KH, K♥, король червей]
        suit: hearts
        rank: K
      ace-of-diamonds:
        name: Ace of diamonds
        aliases: [AD, A♦, туз бубен]
        suit: diamonds
        rank: A
      two-of-diamonds:
        name: Two of diamonds
        aliases: [2D, 2♦, двойка бубен]
        suit: diamonds
        rank: "2"
      three-of-diamonds:
        name: Three of diamonds
        aliases: [3D, 3♦, тройка бубен]
        suit: diamonds
        rank: "3"
      four-of-diamonds:
        name: Four of diamonds
        aliases: [4D, 4♦, четвёрка бубен]
        suit: diamonds
        rank: "4"
      five-of-diamonds:
        name: Five of diamonds
        aliases: [5D, 5♦, пятёрка бубен]
        suit: diamonds
        rank: "5"
      six-of-diamonds:
        name: Six of diamonds
        aliases: [6D, 6♦, шестёрка бубен]
        suit: diamonds
        rank: "6"
      seven-of-diamonds:
        name: Seven of diamonds
        aliases: [7D, 7♦, семёрка бубен]
        suit: diamonds
        rank: "7"
      eight-of-diamonds:
        name: Eight of diamonds
        aliases: [8D, 8♦, восьмёрка бубен]
        suit: diamonds
        rank: "8"
      nine-of-diamonds:
        name: Nine of diamonds
        aliases: [9D, 9♦, девятка бубен]
        suit: diamonds
        rank: "9"
      ten-of-diamonds:
        name: Ten of diamonds
        aliases: [10D, 10♦, десятка бубен]
        suit: diamonds
        rank: "10"
      jack-of-diamonds:
        name: Jack of diamonds
        aliases: [JD, J♦, валет бубен]
        suit: diamonds
        rank: J
      queen-of-diamonds:
        name: Queen of diamonds
        aliases: [QD, Q♦, дама бубен]
        suit: diamonds
        rank: Q
      king-of-diamonds:
        name: King of diamonds
        aliases: [KD, K♦, король бубен]
        suit: diamonds
        rank: K
      ace-of-clubs:
        name: Ace of clubs
        aliases: [AC, A♣, туз треф]
        suit: clubs
        rank: A
      two-of-clubs:
        name: Two of clubs
        aliases: [2C, 2♣, двойка треф]
        suit: clubs
        rank: "2"
      three-of-clubs:
        name: Three of clubs
        aliases: [3C, 3♣, тройка треф]
        suit: clubs
        rank: "3"
      four-of-clubs:
        name: Four of clubs
        aliases: [4C, 4♣, четвёрка треф]
        suit: clubs
        rank: "4"
      five-of-clubs:
        name: Five of clubs
        aliases: [5C, 5♣, пятёрка треф]
        suit: clubs
        rank: "5"
      six-of-clubs:
        name: Six of clubs
        aliases: [6C, 6♣, шестёрка треф]
        suit: clubs
        rank: "6"
      seven-of-clubs:
        name: Seven of clubs
        aliases: [7C, 7♣, семёрка треф]
        suit: clubs
        rank: "7"
      eight-of-clubs:
        name: Eight of clubs
        aliases: [8C, 8♣, восьмёрка треф]
        suit: clubs
        rank: "8"
      nine-of-clubs:
        name: Nine of clubs
        aliases: [9C, 9♣, девятка треф]
        suit: clubs
        rank: "9"
      ten-of-clubs:
        name: Ten of clubs
        aliases: [10C, 10♣, десятка треф]
        suit: clubs
        rank: "10"
      jack-of-clubs:
        name: Jack of clubs
        aliases: [JC, J♣, валет треф]
        suit: clubs
        rank: J
      queen-of-clubs:
        name: Queen of clubs
        aliases: [QC, Q♣, дама треф]
        suit: clubs
        rank: Q
      king-of-clubs:
        name: King of clubs
        aliases: [KC, K♣, король треф]
        suit: clubs
        rank: K

  standard-54:
    name: Standard deck with jokers
    aliases: [standard-52-jokers, jokers]
    includes: [standard-52]
    cards:
      red-joker: {name: Red joker, aliases: [красный джокер]}
      black-joker: {name: Black joker, aliases: [чёрный джокер]}
