"""The wicked ones themselves: their sheets, rolls, harm and growth."""
