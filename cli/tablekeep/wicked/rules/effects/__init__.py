"""The words of Wicked Ones in the effect language."""
