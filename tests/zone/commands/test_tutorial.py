"""The game that Zone's tutorial plays, turn by turn."""


def test_the_tutorial_game(cli):
    seats = "--player doc=Доктор --player big=Верзила --player rhino=Носорог"
    cli(f"zone init game --seed 1 {seats} --first doc")
    cli.cd("game")

    def seat(id):
        return cli.data(f"stalkers/{id}.yaml")

    def play(line):
        return {event["type"]: event for event in cli.events(f"zone {line}")}

    def set_out(contract):
        assert play("contract draw")["contract_draw"]["contract"] == contract
        play("contract accept")
        return play("move")

    cli("zone buy berdan --as doc")
    cli("zone buy берданка каска --as rhino")
    cli("deck stack contracts tower-lamp grand-tour tower-water tower-stairs")
    cli("deck stack events stunned rustle campfire stash")
    cli("deck stack monsters yellowbreast-chick")

    # Round 1: Doctor is stunned, Bruiser declines, and Rhino fights the chick.
    events = set_out("tower-lamp")
    assert (len(events["move"]["path"]), events["event"]["card"]) == (6, "stunned")
    assert cli.data("decks/events.yaml")["hands"] == {"doc": ["stunned"]}
    assert len(play("contract draw")["contract_draw"]["places"]) == 3
    assert play("contract decline")["turn"]["seat"] == "rhino"
    assert cli.data("decks/contracts.yaml")["draw"][-1] == "grand-tour"
    chick = set_out("tower-water")["monster"]
    assert [chick[key] for key in ("health", "attack", "poison", "defence")] == [4, "1d6-2", 1, 0]
    events = play("fight --dice 2,2,1,6")
    assert seat("rhino")["health"] == 27
    assert seat("rhino")["trophies"] == {"green": ["yellowbreast-chick"]}

    # Round 2: Doctor loses the turn, and the others move.
    assert (events["turn_missed"]["seat"], events["turn"]["seat"]) == ("doc", "big")
    assert cli.data("decks/events.yaml")["draw"][-1] == "stunned"
    events = set_out("tower-stairs")
    assert (events["move"]["steps"], events["event"]["card"]) == (6, "campfire")
    assert play("move")["event"]["card"] == "stash"

    def calmly(line):
        cli("deck stack events campfire")
        return play(line)

    def others():
        calmly("end")
        calmly("end")

    # Round 3: a road hex and the hills, and two steps are lost.
    events = calmly("move")
    assert [events["move"][key] for key in ("to", "steps", "unused")] == ["Tower", 4, 2]
    assert "event" in events
    others()

    # Rounds 4 and 5: through the Tower.
    assert play("explore green --dice 4")["monster"]["colour"] == "green"
    assert play("fight --seed 1")["fight_end"]["result"] == "won"
    others()
    events = play("explore --dice 6")
    assert "monster" not in events
    assert cli.data("decks/artifacts.yaml")["hands"] == {"doc": [events["artifact"]["artifact"]]}

    # Later: home, for the fee.
    others()
    calmly("move")
    others()
    money = seat("doc")["money"]
    fee = play("move")["contract_hand_in"]["fee"]
    assert fee > 0
    assert (seat("doc")["money"], seat("doc")["reputation"]) == (money + fee, 1)
    cli("zone check")
