"""Setting a campaign up for git, and the check that its hooks run."""

import os
import posixpath
from collections.abc import Iterator

from tablekeep.commands.declare import command, group
from tablekeep.commands.files.check import Checked, checked, staged_option
from tablekeep.commands.running.runner import Runner
from tablekeep.core.errors import Error, Usage
from tablekeep.store.campaign import Campaign
from tablekeep.store.create import stage_git_lines, stage_schemas
from tablekeep.store.git import hooks, index
from tablekeep.views.report import Report
from tablekeep.views.wording import Line

_STATES = {
    "installed": "installed",
    "added": "one line added to your own hook",
    "present": "already checks this campaign",
}
_OBSTACLES = {
    "shared": "not installed, as core.hooksPath leads out of this repository. To check the "
    "campaigns of all that share the hook, make it run: {line}",
    "language": "yours is left alone. Make it run: {line}",
    "disabled": "not installed, as yours is not executable and git ignores it. "
    "Remove it or `chmod +x` it, then run this again.",
}


class Hooks(Report):
    """The hooks that check the campaign."""

    hooks: tuple[hooks.Hook, ...]
    """Each hook, and what became of it."""

    def show(self) -> Iterator[Line]:
        for hook in self.hooks:
            if hook.obstacle:
                advice = _OBSTACLES[hook.obstacle].format(line=hook.line)
                yield Line(text=f"{hook.name}: {advice}", tone="mixed")
            else:
                yield Line(text=f"{hook.name}: {_STATES[hook.state]}")


@command("tablekeep git setup", writes=True)
def setup(runner: Runner) -> Hooks:
    """Install hooks that run `check` before a commit and after a merge or rebase.

    It also restores the campaign's lines in .gitattributes and .gitignore, and refreshes the
    copies of the schemas that editors read. Run it in each clone, and after an upgrade.
    """
    with runner.transaction() as campaign:
        stage_git_lines(campaign.files)
        stage_schemas(campaign.files, campaign.settings.game)
        return Hooks(hooks=tuple(hooks.install(campaign.root, write=not runner.options.dry_run)))


@command("tablekeep git check --staged")
@staged_option
def check(runner: Runner, staged: bool) -> Checked:
    """Run `check` on every campaign that this repository tracks, as the hooks do."""
    if runner.script:  # it holds its campaign's lock, for which we would wait for ever
        raise Usage("A script cannot check other campaigns.", "Use `check` in it instead.")
    index.pin_repository()
    here = runner.options.directory or os.curdir
    reports = []
    for folder in index.tracked_campaigns(here):
        try:
            reports.append(checked(Campaign(os.path.join(here, folder)), staged=staged))
        except Error as error:
            error.problems = tuple(
                problem._replace(file=posixpath.join(folder, problem.file))
                for problem in error.problems
            )
            raise
    return Checked(files=sum(r.files for r in reports), packs=sum(r.packs for r in reports))


git = group("git", "Set a campaign up for git.", setup, check)
