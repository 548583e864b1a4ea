"""The effect language: what cards, gear, abilities and rooms do, written as data.

`core` owns the shape of an effect and runs it. Each game gives the words that go in it.
"""
