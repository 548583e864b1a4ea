from random import Random

import pytest


@pytest.fixture
def fighting(trip):
    trip("zone buy berdan grenade medkit")
    trip("deck stack events rustle")
    trip("deck stack monsters yellowbreast-chick")
    trip("zone move tower")
    return trip


def test_every_listed_action_is_accepted_as_printed(fighting):
    luck = Random(1)
    for _ in range(12):
        actions = fighting.json("zone actions")["actions"]
        printed = [line.strip() for line in fighting("zone actions").out.splitlines()]
        assert [line for line in printed if line.startswith("zone ")] == actions
        by_verb = {" ".join(action.split()[:2]): action for action in actions}
        for action in by_verb.values():
            fighting(f"{action} --dry-run")
        fighting(luck.choice(list(by_verb.values())))
    fighting("zone check")


def test_another_seats_actions_name_the_seat(trip):
    actions = trip.json("zone actions --as Носорог")["actions"]
    assert "zone buy berdan --as bob" in actions
    trip(actions[0])


def test_a_refusal_gives_the_reason_the_rule_and_what_is_legal(fighting):
    before = fighting.snapshot()
    error = fighting.json("zone move village", exit=1)["error"]
    assert error["message"] == "ann must first fight the monster or flee (rule Z15)."
    assert "zone flee" in error["hint"]
    assert fighting.snapshot() == before


def test_a_fight_stops_at_any_strike_and_goes_on_from_the_files(fighting):
    coming = fighting.json("zone fight --once --dice 1,6")["next"]
    assert (coming["phase"], coming["health"], coming["foe_health"]) == ("fight", 25, 3)
    assert fighting.data("turn.yaml")["fight"]["health"] == 3
    assert "ann (29 health) faces" in fighting("zone use medkit --dice 1").out
    assert "ann wins" in fighting("zone use grenade --dice 2,2,2").out
    assert fighting.data("stalkers/ann.yaml")["gear"] == ["berdan"]


def test_items_that_a_fight_does_not_last_for_are_kept(fighting):
    fighting("zone fight --use grenade --use medkit --dice 6,6,6")
    assert fighting.data("stalkers/ann.yaml")["gear"] == ["berdan", "medkit"]


def test_missing_dice_name_who_rolls_next(fighting):
    error = fighting.json("zone fight --dice 1", exit=1)["error"]
    assert error["code"] == "dice_mismatch"
    assert "bob rolls 1d6 for Yellowbreast chick's strike at ann (30 health)" in error["message"]


def test_fleeing(fighting):
    assert fighting.json("zone flee --dice 2")["next"]["seat"] == "bob"


def test_a_purchase_that_cannot_be_paid_in_full_buys_nothing(trip):
    assert "(rule Z3)" in trip("zone buy helmet helmet helmet", exit=1).err
    assert "Did you mean berdan?" in trip("zone buy berdn", exit=1).err
    assert trip.data("stalkers/ann.yaml")["money"] == 1000


def test_an_upgrade_in_the_backpack_comes_with_the_command_that_equips_it(trip):
    trip("zone set stalkers/bob money 9000")
    trip("zone buy berdan --as bob")
    told = trip("zone buy pistol --as bob").out
    assert "does nothing until it is in use: `zone equip pistol --as bob`" in told
    trip("zone equip pistol --as bob")
    assert "upgrades" not in trip.json("zone buy berdan --as bob")


def test_swapping_and_selling(trip):
    trip("zone buy berdan helmet")
    trip("zone stow helmet berdan")
    trip("zone equip berdan")
    trip("zone set stalkers/ann trophies.red [yellowbreast-chick]")
    assert [sale["price"] for sale in trip.events("zone sell каска --trophies")] == [700, 250]
    assert "has no trophies" in trip("zone sell --trophies", exit=1).err
    assert "Did you mean berdan?" in trip("zone sell berdn", exit=1).err
    trip("zone sell", exit=2)


def test_a_move_may_make_for_a_hex(trip):
    assert trip.events("zone move '3, 10'")[0]["path"] == ["2,10", "3,10"]
    assert "no hex -1,4" in trip("zone move -1,4", exit=1).err
    assert "Did you mean tower?" in trip("zone move towr", exit=1).err


def test_a_route_shows_each_turn(trip):
    route = trip.json("zone route Башня")
    assert [(leg["to"], leg["steps"]) for leg in route["legs"]] == [("7,10", 6), ("Tower", 4)]
    assert trip("zone route tower --from 8,10").out.startswith("8,10 to Tower: 1 turn")


def test_homebrew_that_reads_like_the_card_plays(trip):
    trip.write("packs/bog/pack.yaml", "format: 1\nid: bog\nname: Bog\nversion: 1.0.0\ngame: zone\n")
    trip.write(
        "packs/bog/cards.yaml",
        """\
monsters:
  bog-hound:
    name: Bog hound
    green:  {health: 6, attack: 1d6-1, defence: 0, trophy: 150}
    yellow: {health: 10, attack: 1d6+2, defence: 1, trophy: 400}
    red:    {health: 16, attack: 2d6, defence: 2, poison: 1, strikes_first: true, trophy: 900}
events:
  rusty-locker:
    name: Rusty locker
    text: Something rattles inside.
    effects:
      - roll:
          1-2: [{fight: green}]
          3-6: [{money: +200}]
""",
    )
    for deck, card in (("events", "rusty-locker"), ("monsters", "bog-hound")):
        trip(f"deck sync {deck}")
        trip(f"deck stack {deck} {card}")
    assert trip.json("zone move tower --dice 2")["next"]["monster"] == "Bog hound"


@pytest.mark.parametrize(
    ("cards", "says"),
    [
        ("gear: {x: {name: X, slot: hat, price: 1}}", "no slot called hat"),
        ("gear: {x: {name: X, slot: weapon, price: 1}}", "a weapon needs an attack"),
        ("gear: {x: {name: X, slot: suit, price: 1, effects: [{money: 1}]}}", "nothing on gear"),
        ("events: {x: {name: X, effects: [{defence: 1}]}}", "nothing on an event"),
        ("events: {x: {name: X, effects: [{roll: {1-5: []}}]}}", "gap at 6"),
        ("events: {x: {name: X, effects: [{teleport: materializer}]}}", "in the Epicentre"),
        ("contracts: {x: {name: X, places: [tower], fees: {tower: 1}}}", "tower is not a base"),
        ("places: {x: {name: X, hex: '99,9'}}", "no way leads to 99,9"),
        ("places: {x: {name: X, hex: '1,10'}}", "village is already at"),
        ("terrains: {x: {name: X, symbol: '='}}", "already stands for road"),
        ("maps: {x: {name: X, grid: ['=?'], entrance: '0,0', epicentre: ['5,5']}}", "no terrain"),
        ("rules: {sites: {exits: {blue: 3}}}", "needs exactly these keys"),
    ],
)
def test_check_finds_what_a_schema_cannot_in_a_pack(trip, cards, says):
    trip.write("packs/x/pack.yaml", "format: 1\nid: x\nname: X\nversion: 1.0.0\ngame: zone\n")
    trip.write("packs/x/cards.yaml", cards)
    assert says in trip("zone check", exit=3).err


@pytest.mark.parametrize(
    ("file", "old", "new", "says"),
    [
        ("stalkers/ann", "health: 30", "health: 31", "from 1 to 30"),
        ("stalkers/ann", "hex: 1,10", "hex: 40,1", "not a hex to stand on"),
        ("stalkers/ann", "gear: []", "gear: [berdan, pistol]", "weapon slot holds 1"),
        ("stalkers/ann", "trophies: {}", "trophies: {blue: []}", "blue is not one of"),
        ("stalkers/ann", "cell: 0", "track: red", "no red track at Village"),
        ("stalkers/ann", "hex: 1,10", "hex: 8,9\ntrack: red\nx-was: 1", None),
        ("stalkers/ann", "cell: 0", "contract: {card: tower-lamp, base: village}", "hands.ann"),
        ("turn", "seat: ann", "seat: zed", "must be one of: ann, bob"),
        ("turn", "  - bob\n", "", "each file in stalkers/ once"),
        ("turn", "phase: shopping", "phase: fight", "go together"),
    ],
)
def test_hand_edits_are_checked(trip, file, old, new, says):
    trip.write(f"{file}.yaml", trip.read(f"{file}.yaml").replace(old, new))
    if says is None:
        assert trip.json("zone actions")["actions"] == ["zone explore"]
    else:
        error = trip("zone end", exit=3).err
        assert error.startswith(f"{file}.yaml:")
        assert says in error


def test_a_die_that_brings_nothing_says_so(trip):
    trip("deck stack events heavy-air")
    assert "Nothing comes of it." in trip("zone move tower --dice 3").out


def test_real_dice_are_asked_for_a_grenade_by_name(trip):
    trip("zone buy grenade")
    trip("deck stack events rustle")
    trip("deck stack monsters yellowbreast-chick")
    trip("zone move tower")
    assert "ann rolls 2d6 for Grenade" in trip("zone use grenade --dice 1", exit=1).err


def test_a_refusal_on_a_bots_turn_points_at_auto(trip):
    trip("zone set stalkers/ann bot sensible")
    assert "`zone auto`, `zone contract draw`" in trip("zone fight", exit=1).err


def test_an_element_is_never_suggested_for_sale(trip):
    trip("deck stack artifacts element-of-fire")
    trip("deck draw artifacts --to ann")
    assert "zone sell ITEM" in trip.json("zone actions")["next"]["commands"]


def test_hand_edits_that_would_do_nothing_or_name_a_place_are_explained(trip):
    assert "only for table mode" in trip("zone set stalkers/ann attack 5d6", exit=1).err
    assert "write 8,9" in trip("zone set stalkers/ann hex Башня", exit=1).err


def test_an_events_second_roll_is_told_from_its_first(trip):
    trip("deck stack events whirligig")
    assert "for the damage of Whirligig" in trip("zone move tower --dice 1", exit=1).err


@pytest.mark.parametrize("line", ["zone shop ''", "zone route tower --from ''"])
def test_an_empty_name_is_not_taken_for_none(trip, line):
    assert "no place called" in trip(line, exit=1).err
