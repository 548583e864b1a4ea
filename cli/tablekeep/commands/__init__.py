"""The command line: load, call a rule, show."""
