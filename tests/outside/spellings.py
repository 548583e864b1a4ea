"""Lines on which `check` and an editor must agree, each with the file that it is put in."""

from tablekeep.store.disk.resources import schema_line

SETTINGS, GROK, PACK = "campaign.yaml", "characters/grok.yaml", "packs/mine/more.yaml"
_FILES = {
    SETTINGS: ("campaign", ["format: 1", "game: wicked-ones"]),
    GROK: ("characters", ["name: Grok", "calling: brute"]),
    PACK: ("wicked-ones-pack", []),
}

FINE = [
    (GROK, "name: 1984"),
    (GROK, "name: no"),
    (GROK, "name: true"),
    (GROK, "calling: Brute"),
    (GROK, 'stress: "3"'),
    (GROK, "stress: 3.0"),
    (GROK, "stress:"),
    (GROK, "gear:"),
    (GROK, "actions: {smash: '2'}"),
    (GROK, "secret: no"),
    (GROK, "secret: Yes"),
    (GROK, "x-mine: [1]"),
    (SETTINGS, "dice: Physical"),
    (PACK, "tables:"),
    (PACK, "tables: {odd: {name: 13, dice: d2, rows: {1: Rain, 2: 1984}}}"),
    (PACK, "rules: {stress: {max: '8'}}"),
]
MISTAKES = [
    (GROK, "name:"),
    (GROK, "name: [Grok]"),
    (GROK, "stres: 3"),
    (GROK, "stress: many"),
    (GROK, "stress: 2.5"),
    (GROK, "stress: -1"),
    (GROK, "stress: true"),
    (GROK, "gear: 3"),
    (GROK, "secret: maybe"),
    (GROK, "actions: {smash: }"),
    (SETTINGS, "dice: loaded"),
    (PACK, "tables: {odd: {name: Odd, dice: 2.5, rows: [Rain]}}"),
    (PACK, "tables: {odd: {name: Odd, rows: [{txt: Rain}]}}"),
    (PACK, "rules: {stress: {max: high}}"),
]


def write_with(cli, path, line):
    """Write the least that the file needs, with `line` in it."""
    schema, needed = _FILES[path]
    kept = [other for other in needed if other.split(":")[0] != line.split(":")[0]]
    cli.write("packs/mine/pack.yaml", "format: 1\nid: mine\ngame: wicked-ones\n")
    cli.write(path, schema_line(schema, path) + "\n".join([*kept, line, ""]))
