"""The commands of `tablekeep`, most of which also answer under `wo` and `zone`."""

from tablekeep.commands.menu import Menu

SHARED = {
    "Dice and tables": {"dice": "shared.dice:dice", "table": "shared.dice:table"},
    "The journal": {
        "log": "shared.log:log",
        "note": "shared.notes:note",
        "undo": "shared.undo:undo",
        "redo": "shared.undo:redo",
    },
    "Files and scripts": {
        "check": "shared.check:check",
        "get": "shared.values:get",
        "set": "shared.values:set_value",
        "adjust": "shared.values:adjust",
        "run": "shared.run:run",
    },
    "Homebrew and handouts": {
        "pack": "shared.packs:pack",
        "import": "shared.imports:import_file",
        "export": "shared.export:export",
    },
    "Git": {"git": "shared.git:git", "reconcile": "shared.git:reconcile"},
}

program = Menu(
    "tablekeep",
    "Keep tabletop games in YAML files that you can read, edit and commit.",
    examples=["tablekeep dice 2d6+3", "tablekeep wo init lair", "tablekeep check -C lair"],
    sections={
        "Games": {
            "wo": "wo.menu:program",
            "zone": "zone.menu:program",
            "deck": "deck.menu:program",
        },
        **SHARED,
        "Your shell": {"completion": "shared.shells:completion"},
    },
)
