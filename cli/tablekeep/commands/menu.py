"""The commands of `tablekeep`, most of which also answer under each game's program."""

from tablekeep.commands.parsing.menu import Menu
from tablekeep.games import PROGRAMS

HELP = {"Help": {"help": "tablekeep.commands.help:show_help"}}
SHARED = {
    "Dice and tables": {
        "dice": "tablekeep.commands.dice:dice",
        "table": "tablekeep.commands.dice:table",
    },
    "The journal": {
        "log": "tablekeep.commands.journal.log:log",
        "note": "tablekeep.commands.journal.notes:note",
        "undo": "tablekeep.commands.journal.undo:undo",
        "redo": "tablekeep.commands.journal.undo:redo",
    },
    "Files and scripts": {
        "check": "tablekeep.commands.files.check:check",
        "get": "tablekeep.commands.files.values:get",
        "set": "tablekeep.commands.files.values:set_value",
        "adjust": "tablekeep.commands.files.values:adjust",
        "rename": "tablekeep.commands.files.values:rename",
        "run": "tablekeep.commands.files.run:run",
        "shell": "tablekeep.commands.live.shell:shell",
    },
    "Homebrew and handouts": {
        "pack": "tablekeep.commands.homebrew.packs:pack",
        "import": "tablekeep.commands.homebrew.imports:import_file",
        "export": "tablekeep.commands.exports.handouts:export",
        "serve": "tablekeep.commands.serving.serve:serve",
    },
    "Git": {
        "git": "tablekeep.commands.files.git:git",
        "reconcile": "tablekeep.commands.files.reconcile:reconcile",
    },
    **HELP,
}

program = Menu(
    "tablekeep",
    "Keep tabletop games in YAML files that you can read, edit and commit.",
    examples=["tablekeep dice 2d6+3", "tablekeep check -C lair"],
    everyday=f"{' '.join(PROGRAMS)} dice table log undo check pack export serve",
    sections={
        "Games": {game.program: game.place(game.menu) for game in PROGRAMS.values()},
        **SHARED,
        "Your shell": {"completion": "tablekeep.commands.completion_scripts:completion"},
    },
)
