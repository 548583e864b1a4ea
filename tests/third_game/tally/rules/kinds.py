"""Every kind of content, rule and state that Tally has."""

from tablekeep.tally.rules.scoring import SCORERS, SCORING

from tablekeep.core.kinds import KINDS as CARDS

KINDS = (*CARDS, SCORING, SCORERS)
