"""The commands that make, browse and import content packs."""
