"""The pack of cards beside this file, and packs that a test makes up."""

import json
from functools import cache
from pathlib import Path

from tablekeep.store.packs.finding import PackFile, default_packs, pack_in_folder
from tablekeep.store.packs.load import load_content

PACK = Path(__file__).parent / "pack"


@cache
def oddities():
    return load_content("zone", [*default_packs("zone"), pack_in_folder(str(PACK))])


def write_pack(folder, entries):
    folder.mkdir(parents=True)
    (folder / "pack.yaml").write_text("{format: 1, id: brew, name: Brew, game: zone}")
    (folder / "cards.yaml").write_text(entries if isinstance(entries, str) else json.dumps(entries))
    return folder


def brewed(folder, entries, rules=None):
    house = PackFile("campaign.yaml", json.dumps({"rules": rules}).encode())
    pack = pack_in_folder(str(write_pack(folder, entries)))
    return load_content("zone", [*default_packs("zone"), pack], house)
