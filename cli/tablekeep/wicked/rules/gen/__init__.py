"""Generators for the GM's prep. They draw lots from the tables that `rules.generators` names."""
