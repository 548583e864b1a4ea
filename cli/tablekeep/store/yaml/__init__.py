"""Reading YAML with positions, and editing it without disturbing the rest."""
