import pytest

from tests.store.merging import histories


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    folder = tmp_path_factory.mktemp("histories") / "lair"
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder.parent)
        histories.prepare(folder)
    return folder


@pytest.mark.parametrize("seed", [*range(6), 669, 1331, histories.WITH_ENTRIES])
def test_a_random_history_ends_right_with_no_help(cli, prepared, seed):
    assert histories.play(seed, prepared, cli.cwd) is None


def test_the_oracle_notices_a_merge_that_is_not_reconciled(cli, prepared, monkeypatch):
    monkeypatch.setattr(
        "tablekeep.store.merging.meeting.merge_counter", lambda values, *_: values[1]
    )
    with pytest.raises(histories.Wrong):
        histories.play(0, prepared, cli.cwd)
