"""The GM's world: its people, places and rumours, and the rules as they are told."""
