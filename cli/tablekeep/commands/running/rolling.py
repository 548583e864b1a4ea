"""The dice of one command: from the system, a seed, `--dice`, or the people at the table."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

import click

from tablekeep.commands.parsing.options import Faces, parse_faces
from tablekeep.core.chance import Dice, MoreDiceNeeded, TableDice, as_face
from tablekeep.core.errors import Usage
from tablekeep.core.names import capital
from tablekeep.store.campaign import Campaign
from tablekeep.views.rows import plain


class Rolling:
    """Outlives the attempts of one transaction, so that each sees the same shuffles and faces."""

    def __init__(
        self, faces: Faces, seed: str | None = None, *, interactive: bool, may_ask: bool
    ) -> None:
        """With no `seed`, the dice come from the campaign's or else from the system."""
        self._faces = faces
        self._given_seed = seed
        self._interactive = interactive
        self._may_ask = may_ask
        self._luck = os.urandom(16).hex()
        self._answers: list[int] = []
        self._campaign: Campaign | None = None
        self._dice: Dice | None = None
        self._asks = False

    def restart(self, campaign: Campaign | None) -> Self:
        given, interactive = self._faces, self._interactive
        if given == "ask" and not interactive:
            raise Usage("--dice ask needs a terminal.", "Give the faces instead: --dice 6,4,2.")
        physical = campaign is not None and campaign.settings.dice == "physical"
        self._asks = given == "ask" or (
            given is None and physical and interactive and self._may_ask
        )
        self._campaign, self._dice = campaign, None
        return self

    def dice(self) -> Dice:
        if self._dice is None:
            faces = self._answers if self._asks else self._faces
            seed = self._seed()
            self._dice = TableDice(seed, faces) if isinstance(faces, list | tuple) else Dice(seed)
        return self._dice

    def finish(self) -> tuple[int, ...]:
        """Refuse faces that were given and not used. Returns all that were rolled."""
        if self._dice is None and not self._faces:
            return ()
        self.dice().finish()
        return tuple(self.dice().rolled)

    @contextmanager
    def asking(self) -> Iterator[None]:
        """If the rules want more faces and the table can be asked, ask it and carry on."""
        try:
            yield
        except MoreDiceNeeded as wanted:
            if not self._asks:
                raise
            self._answers += _ask(wanted)

    def _seed(self) -> str:
        campaign = self._campaign
        if self._given_seed is not None:
            return self._given_seed
        if campaign and campaign.settings.seed is not None:
            return f"{campaign.settings.seed}:{campaign.journal.tip().step}"
        return self._luck


def _ask(wanted: MoreDiceNeeded) -> tuple[int, ...]:
    question = plain(capital(wanted.roll))
    shown = wanted.faces
    while True:
        answer = click.prompt(question, err=True)
        faces = tuple(as_face(face, shown) for face in parse_faces(answer) or ())
        if shown[0] == 1 and len(shown) < 10 and len(faces) == 1 < wanted.count:
            faces = tuple(map(int, str(abs(faces[0]))))  # "64" for a 6 and a 4
        if len(faces) == wanted.count and all(face in shown for face in faces):
            return faces
        many = "one number" if wanted.count == 1 else f"{wanted.count} numbers"
        click.echo(f"Type {many} from {shown[0]} to {shown[-1]}, or Ctrl-C to stop.", err=True)
