"""`wo show`, `wo find` and `wo recap`. They are apart so that each loads only its own views."""
