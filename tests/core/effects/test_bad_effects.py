"""Effects that are misspelt, misplaced or endless."""

import time

import pytest

KINDS = {"wo": ("rooms", "tier: 1"), "zone": ("artifacts", "price: 1")}
GAMES = {"wo": "wicked-ones", "zone": "zone"}


def checked(cli, program, effects, exit, kind=None):
    """What `pack check` says of some effects, the first of which is on line 2."""
    key, more = kind or KINDS[program]
    rows = (f"  c{n}: {{name: C{n}, {more}, effects: [{e}]}}" for n, e in enumerate(effects))
    cli.write("brew/cards.yaml", "\n".join([f"{key}:", *rows, ""]))
    manifest = f"{{format: 1, id: brew, name: Brew, version: 0.1.0, game: {GAMES[program]}}}"
    cli.write("brew/pack.yaml", manifest)
    result = cli(f"{program} pack check brew", exit=exit)
    return [line for line in (result.out + result.err).splitlines() if "cards.yaml:" in line]


SLIPS = {
    "wo": {
        "{trigger: critcal, gold: 1}": "critical",
        "{trigger: critical, glod: 1}": "gold",
        "{trigger: critical, to: alies, gold: 1}": "allies",
        "{if: {not: {any: [{horde: 1}]}}, dice: 1}": "hoard",
        "{if: {hoard: {belwo: 1}}, dice: 1}": "below",
        "{cost: {dark_heart: 1}, dice: 1}": "dark_hearts",
        "{dice: {each: shock}}": "shocks",
        "{uses: 1, per: sesion, dice: 1}": "session",
        "{may: true, choose: {a: [{roll: {1-6: [{stres: 1}]}}]}}": "stress",
        "{trigger: kill, if: {bloodied: true}, gold: 1, else: [{mend: shok}]}": "shock",
        "{if: {has: rgae}, dice: 1}": "rage",
        "{trigger: kill, if: {mend: shock}, gold: 1}": "own keys",
        "{trigger: kill, bloodied: true, gold: 1}": "under `if`",
        "{trigger: feral, dice: 1}": "`lasts`",
        "{hoard: 1}": "without a trigger",
        "{trigger: kill, slash: 1}": "`to`",
        "{if: {outcome: mixed}, dice: 1}": "needs a trigger",
    },
    "zone": {
        "{trigger: kil, heal: 1}": "kill",
        "{trigger: kill, then: [{hael: 1}]}": "heal",
        "{if: {foe: {helth: 1}}, attack: 1}": "health",
        "{trigger: kill, cost: {mony: 1}, heal: 1}": "money",
        "{defence: {each: reputaton}}": "reputation",
        "{trigger: kill, attack: 1}": "`lasts`",
    },
}


@pytest.mark.parametrize("program", SLIPS)
def test_a_wrong_word_gets_its_file_its_line_and_the_right_word(cli, program):
    said = checked(cli, program, SLIPS[program], exit=3)
    for number, right in enumerate(SLIPS[program].values(), 2):
        own = [line for line in said if f"cards.yaml:{number}:" in line]
        assert any(right in line for line in own), own or number


def test_a_misplaced_key_that_used_to_load_is_only_a_warning(cli):
    old = ["{gold: 1}", "{on_success: [{dice: 1}]}", "{per: invasion, dice: 1}"]
    assert len(checked(cli, "wo", old, exit=0)) == len(old)
    upgrades = ("minion_upgrades", "text: X")
    assert "`by: minions`" in checked(cli, "wo", ["{dice: 1}"], 0, upgrades)[0]
    assert "`by: minions`" in checked(cli, "wo", ["{ticks: 1}"], 3, upgrades)[0]


def test_check_finds_a_card_that_is_sure_to_set_itself_off(cli):
    assert "never ends" in checked(cli, "wo", ["{trigger: shock, shock: guts}"], exit=3)[0]


@pytest.mark.parametrize(
    "effects",
    [
        (
            "{trigger: stress, gold: -1}, {trigger: stress, gold: 1}",
            "{trigger: gold, stress: -1}, {trigger: gold, stress: 1}",
        ),
        (
            "{trigger: stress, times: 20, then: [{stress: -1}, {stress: 1}]}",
            "{trigger: stress, say: Again.}",
        ),
    ],
    ids=["in turn", "spreading"],
)
def test_an_endless_chain_is_refused_quickly_names_its_cards_and_changes_nothing(lair, effects):
    lair("wo pack new brew --empty")
    cards = (
        f"  {id}: {{name: {id}, calling: brute, core: true, effects: [{e}]}}"
        for id, e in zip(("ping", "pong"), effects, strict=True)
    )
    lair.write("packs/brew/cards.yaml", "\n".join(["abilities:", *cards]))
    lair("wo character new Grok --calling brute")
    before, start = lair.snapshot(), time.process_time()
    refusal = lair("wo suffer grok stress 1", exit=1).err
    assert time.process_time() - start < 1
    assert "does not end" in refusal
    assert "ping" in refusal
    assert "pong" in refusal
    assert lair.snapshot() == before
