"""What a dice expression is made of: its terms, reading them, and counting how they fall."""
