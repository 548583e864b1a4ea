"""Content and campaigns that come from other tools, and spreadsheets that go back to them."""
