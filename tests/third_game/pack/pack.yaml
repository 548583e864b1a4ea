format: 1
id: tally
name: Tally
game: tally
