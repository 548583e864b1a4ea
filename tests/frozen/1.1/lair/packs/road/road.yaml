tables:
  meeting:
    name: Meeting
    dice: 2d6
    formerly: [encounter]
    rows:
      6 or less: {says: "{1d4} goblins, {moods}"}
      7,9: {text: A pedlar, x-sells: Dry socks}
      8: {reroll: true}
      10+: {text: "A troll, who is:", table: moods}
  moods:
    name: Moods
    rows: [asleep, {text: quarrelling over a stolen bell, weight: 3}]
