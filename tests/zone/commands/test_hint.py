"""`zone hint`, and seating the expert."""


def test_a_hint_changes_nothing_and_its_command_can_be_typed(trip):
    for _ in range(4):
        before, hint = trip.snapshot(), trip.json("zone hint")
        assert trip.snapshot() == before
        assert hint["seat"] == trip.json("zone actions")["seat"]
        assert all(reason.endswith(".") for reason in hint["why"])
        trip(hint["command"])
    assert trip.snapshot() != before


def test_it_says_what_else_it_weighed(trip):
    trip("deck stack contracts night-shift")
    trip("zone contract draw")
    hint = trip.json("zone hint")
    assert hint["command"] == "zone contract decline"
    assert [other["command"] for other in hint["others"]] == ["zone contract accept"]
    assert hint["others"][0]["turns_worse"] > 1


def test_stacking_a_deck_does_not_show_in_a_hint(trip):
    before = trip("zone hint").out
    trip("deck stack contracts night-shift")
    assert trip("zone hint").out == before


def test_there_is_no_hint_beside_the_box_or_after_the_end(cli):
    cli("zone init board --table --player ann")
    assert "on your table" in cli("zone hint -C board", exit=1).err
    assert "an expert bot" in cli("zone init trip --seed 1 --bot cy:expert --elements 0").out
    assert cli.events("zone auto -C trip")[-1]["type"] == "victory"
    assert "The game is over" in cli("zone hint -C trip", exit=1).err


def test_a_simulation_reports_the_experts_wins(cli):
    report = cli.json("zone simulate --express --games 2 --bots 3 --expert 1 --random 1 --jobs 1")
    assert {row["id"] for row in report["bots"]} == {"expert", "random", "sensible"}
    assert "--bots 5" in cli("zone simulate --expert 4 --random 1", exit=2).err


def test_a_hint_says_that_its_figures_leave_out_a_monsters_power(cli):
    cli("zone init wild --seed 1 --player Ann=rhino --first ann --expansion")
    cli.cd("wild")
    cli("zone run -", stdin="deck stack events rustle\ndeck stack monsters puffball\nmove 3,10")
    assert "`zone odds`" in cli.json("zone hint")["why"][-1]
