"""Starting a campaign in a folder that already has things in it."""

import pytest

MANIFEST = "format: 1\nid: mine\ngame: cards\n"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", ".tablekeep/\n"),
        ("*.bak", "*.bak\n.tablekeep/\n"),
        ("*.bak\r\n", "*.bak\r\n.tablekeep/\r\n"),
        (".tablekeep/\n*.bak", ".tablekeep/\n*.bak"),
    ],
)
def test_gits_own_files_get_one_line_more_and_keep_the_rest(cli, old, new):
    cli.write(".gitignore", old)
    cli("deck init .")
    assert cli.read(".gitignore") == new


def test_a_pack_inside_the_folder_is_listed_where_it_is(cli):
    cli.write("shelf/mine/pack.yaml", MANIFEST)
    cli("deck init . --pack shelf/mine")
    assert cli.data("campaign.yaml")["packs"] == ["cards", "shelf/mine"]
    assert not (cli.cwd / "packs").exists()


def test_a_pack_is_not_copied_over_another(cli):
    cli.write("mine/pack.yaml", MANIFEST)
    cli.write("game/packs/mine/pack.yaml", MANIFEST + "# Another\n")
    before = cli.snapshot()
    assert "already a pack in packs/mine" in cli("deck init game --pack mine", exit=1).err
    assert cli.snapshot() == before
