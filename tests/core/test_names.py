import pytest

from tablekeep.core.names import fold, slug, suggestion


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("Grok the Bold", "grok-the-bold"),
        ("Стрелок", "стрелок"),
        ("Меченый", "меченый"),
        ("影", "影"),
        ("../x", "x"),
        ("CON", "clock-con"),
        ("1984", "clock-1984"),
        ("<>", "clock"),
        ("King's Road", "kings-road"),
    ],
)
def test_an_id_is_readable_and_a_legal_file_name(name, id):
    assert slug(name, "clock") == id


@pytest.mark.parametrize(
    ("one", "other"),
    [("Посёлок", "поселок"), ("Rich Kid", "rich-kid"), ("defense", "DEFENCE"), ("й", "и\u0306")],
)
def test_two_spellings_of_a_name_match(one, other):
    assert fold(one) == fold(other)


def test_a_typo_gets_the_nearest_name_and_a_stranger_the_list():
    assert suggestion("alram", ["gate", "alarm"]) == "Did you mean alarm?"
    assert suggestion("zzz", ["gate", "alarm"]) == "Choose from: gate, alarm."
