"""`serve`: the campaign's page, live."""
