"""A campaign of Wicked Ones as pages to hand out."""
