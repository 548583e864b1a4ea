"""A reader for each format. All of them give grids, and none knows what a column means."""
