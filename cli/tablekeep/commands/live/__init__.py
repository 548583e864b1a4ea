"""What stays open while the campaign changes: `shell` and `--watch`."""
