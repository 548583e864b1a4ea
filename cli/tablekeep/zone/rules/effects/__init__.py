"""Zone's words in the effect language."""
