"""Events and state as text, sheets and pages. Its packages mirror those of the rules."""
