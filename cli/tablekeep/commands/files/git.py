"""Setting a campaign up for git."""

from collections.abc import Iterator
from typing import Literal

from tablekeep.commands.declare import command, group
from tablekeep.commands.running.runner import Runner
from tablekeep.core.record import Record
from tablekeep.store.create import stage_git_lines, stage_schemas
from tablekeep.store.git import hooks
from tablekeep.views.report import Report
from tablekeep.views.wording import Line


class Hook(Record):
    """One git hook."""

    name: str
    """Its name."""
    state: Literal["installed", "added", "present", "foreign"]
    """New, added to your own, there already, or left alone because it is no shell script."""
    line: str
    """The shell line that runs the check."""


class Hooks(Report):
    """The hooks that check the campaign."""

    hooks: tuple[Hook, ...]
    """Each hook, and what became of it."""

    def show(self) -> Iterator[Line]:
        for hook in self.hooks:
            text = {
                "installed": "installed",
                "added": "one line added to your own hook",
                "present": "already checks this campaign",
                "foreign": f"yours is left alone. Make it run: {hook.line}",
            }[hook.state]
            yield Line(
                text=f"{hook.name}: {text}", tone="mixed" if hook.state == "foreign" else "plain"
            )


@command(None, examples=["tablekeep git setup"], writes=True)
def setup(runner: Runner) -> Hooks:
    """Install hooks that run `check` before a commit and after a merge or rebase.

    It also restores the campaign's lines in .gitattributes and .gitignore, and refreshes the
    copies of the schemas that editors read. Run it in each clone, and after an upgrade.
    """
    with runner.transaction() as campaign:
        installed = hooks.install(campaign.root, write=not runner.options.dry_run)
        stage_git_lines(campaign.files)
        stage_schemas(campaign.files, campaign.settings.game)
    return Hooks(hooks=tuple(Hook(**hook._asdict()) for hook in installed))


git = group("git", "Set a campaign up for git.", setup)
