"""The GM's world as it is shown, and the ways to recall it."""
