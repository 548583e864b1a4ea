"""What every game shares: dice, decks, tables, effects, events and errors."""
