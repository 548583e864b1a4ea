"""Many games of bots, played in memory to see how a set of packs is balanced."""
