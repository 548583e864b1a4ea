"""The commands that `tablekeep`, `wo` and `zone` share."""
