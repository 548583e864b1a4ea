"""The words for what bots do."""
