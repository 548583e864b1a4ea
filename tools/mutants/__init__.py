"""Mutation testing: put small faults into the code, and see whether a test notices each."""
