"""Sitting a session out, and coming back."""

from tablekeep.core.errors import Refusal
from tablekeep.core.events import Event
from tablekeep.wicked.rules.characters.character import Character, OfCharacter


class SatOut(OfCharacter, Event, tag="away", public=True):
    """A character left play for a while."""


class CameBack(OfCharacter, Event, tag="back", public=True):
    """A character who was sitting out is in play again."""


def sit_out(character: Character) -> SatOut:
    character.must_be_alive()
    if character.away:
        raise Refusal(
            f"{character.name} is sitting out already.",
            f"To bring them back, run `wo character back {character.id}`.",
        )
    character.away = True
    return SatOut(**character.about)


def come_back(character: Character) -> CameBack:
    if not character.away:
        raise Refusal(f"{character.name} is not sitting out.", "`wo status` shows who is.")
    character.away = False
    return CameBack(**character.about)
