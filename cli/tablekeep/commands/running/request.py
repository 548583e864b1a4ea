"""What a command's function is given."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeAlias

from tablekeep.core.budget import Budget
from tablekeep.core.chance import Dice
from tablekeep.core.errors import NoCampaign
from tablekeep.core.events import Event
from tablekeep.core.world import World
from tablekeep.store.campaign import Campaign, init_commands, is_campaign
from tablekeep.store.saved_world import SavedWorld
from tablekeep.views.report import Happened


class Request:
    """Outside a campaign, `campaign` is None and the world has content and no state."""

    def __init__(
        self,
        game: str | None,
        world: World,
        dice: Callable[[], Dice],
        *,
        players: bool,
        dry_run: bool = False,
    ) -> None:
        self.world = world
        self.players = players
        self.dry_run = dry_run
        self.campaign = world.campaign if isinstance(world, SavedWorld) else None
        self._game = game
        self._dice = dice

    @property
    def dice(self) -> Dice:
        return self._dice()

    def with_dice(self, dice: Dice) -> "Request":
        return Request(
            self._game, self.world, lambda: dice, players=self.players, dry_run=self.dry_run
        )

    @property
    def name(self) -> str:
        """The campaign's name."""
        if self.campaign is None:
            return ""
        return self.campaign.settings.name or os.path.basename(self.campaign.root)

    @property
    def saved(self) -> Campaign:
        """The campaign, for a command that works on its files rather than through rules."""
        if self.campaign is None:
            raise no_campaign(self._game)
        return self.campaign


Act: TypeAlias = Callable[[Request], Iterable[Event] | Happened]


def happened_of(result: Iterable[Event] | Happened) -> Happened:
    return (
        result if isinstance(result, Happened) else Happened(events=tuple(Budget().charge(result)))
    )


def no_campaign(game: str | None) -> NoCampaign:
    hint = f"Go to a campaign's folder, name it with -C, or start one with {init_commands(game)}."
    with suppress(OSError):
        if below := sorted(filter(is_campaign, os.listdir())):
            hint = f"Go to a campaign's folder with `cd`, or name it with -C: {', '.join(below)}."
    return NoCampaign("There is no campaign.yaml here or in any folder above.", hint)
