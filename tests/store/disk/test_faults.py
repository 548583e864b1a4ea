"""Kills, full disks, crowds and other people's files."""

import errno
import itertools
import json
import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from tablekeep.store.disk import transaction
from tests.cli import invoke
from tests.git import ENVIRONMENT

SCRIPT = "clock tick alarm\nclock remove gate\ndeck new fate --from tarot\nclock tick bell 2\n"
CALLS = ("replace", "rename", "unlink", "link", "chmod", "makedirs", "fsync", "truncate")


@pytest.fixture
def lair(lair):
    lair("wo run -", stdin="clock new Alarm\nclock new Bell\nclock new Gate")
    return lair


def state(cli):
    return cli.snapshot(journal=False), len(cli.json("wo log")["entries"])


@pytest.fixture
def ends(lair):
    """The states before and after the script, and a way back to the first."""
    shutil.copytree(".", "../start")

    def reset():
        for path in Path().iterdir():
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        shutil.copytree("../start", ".", dirs_exist_ok=True)

    before = state(lair)
    lair("wo run -", stdin=SCRIPT)
    after = state(lair)
    reset()
    return before, after, reset


def inject(patch, step, fault, *, lasting=False):
    """Call `fault` at the `step`th touch of the disk, or half way through a write."""
    count = itertools.count()
    struck = []

    def due():
        number = next(count)
        if number == step or (lasting and number > step):
            struck.append(number)
            fault()

    def guarded(real):
        def call(*args, **kwargs):
            due()
            return real(*args, **kwargs)

        return call

    def in_halves(place, mode, *parts, real=transaction._write):
        content = b"".join(parts)
        due()
        real(place, mode, content[: len(content) // 2])
        real(place, "ab", content[len(content) // 2 :])

    for name in CALLS:
        patch.setattr(os, name, guarded(getattr(os, name)))
    patch.setattr(transaction, "_write", in_halves)
    return struck


def killed_at(step):
    """Run the script in a child that gets a real SIGKILL at `step`. False if it finished first."""
    child = os.fork()
    if not child:
        try:
            inject(pytest.MonkeyPatch(), step, lambda: os.kill(os.getpid(), signal.SIGKILL))
            invoke("wo run -", SCRIPT)
        finally:
            os._exit(0)
    return os.WIFSIGNALED(os.waitpid(child, 0)[1])


forks = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")


@forks
def test_a_kill_at_any_step_leaves_before_or_after(lair, ends):
    before, after, reset = ends
    seen = []
    for _ in itertools.takewhile(killed_at, itertools.count()):
        lair("wo check")
        seen.append([before, after].index(state(lair)))
        lair("wo clock tick alarm")
        reset()
    assert len(seen) > 20
    assert (seen[0], seen[-1], seen) == (0, 1, sorted(seen))


@forks
def test_recovery_never_goes_over_a_later_edit_by_hand(lair, ends):
    before, after, reset = ends
    for _ in itertools.takewhile(killed_at, itertools.count()):
        mine = lair.read("clocks/alarm.yaml") + "# Mine\n"
        lair.write("clocks/alarm.yaml", mine)
        lair("wo check")
        assert lair.read("clocks/alarm.yaml") == mine
        lair.write("clocks/alarm.yaml", mine.removesuffix("# Mine\n"))
        assert state(lair) in (before, after)
        reset()


@pytest.mark.parametrize(
    ("number", "lasting"), [(errno.ENOSPC, False), (errno.EROFS, True), (errno.EACCES, False)]
)
def test_a_failing_disk_leaves_before_or_after_and_says_which(lair, ends, number, lasting):
    before, after, reset = ends

    def fault():
        raise OSError(number, os.strerror(number))

    for step in itertools.count():
        with pytest.MonkeyPatch.context() as patch:
            struck = inject(patch, step, fault, lasting=lasting)
            result = invoke("wo run -", SCRIPT)
        if not struck:
            break
        lair("wo check")
        assert (result.code, state(lair)) in [(3, before), (0, after)] + lasting * [(3, after)]
        assert result.code == 0 or os.strerror(number) in result.err
        reset()
    assert step > 20


def in_place(path, text):
    Path(path).write_text(text)


def by_rename(path, text):
    Path("../saved").write_text(text)
    os.rename("../saved", path)


@pytest.mark.parametrize(
    ("save", "path", "reloaded"),
    [
        (in_place, "clocks/alarm.yaml", True),
        (by_rename, "clocks/alarm.yaml", False),
        (by_rename, "clocks/gate.yaml", False),
        (in_place, "decks/fate.yaml", False),
    ],
)
def test_a_save_at_any_step_keeps_the_edit_and_all_or_none_of_the_command(
    lair, ends, monkeypatch, save, path, reloaded
):
    (before, _), (after, _), reset = ends
    opened = before.get(path, b"source: tarot\n").decode()
    codes, saved, calls, append = set(), [], [], transaction._append

    def editor():
        # The two moments that the docs name: the very instant of the swap, and after the check.
        unseen = save is by_rename and "alarm" in path and calls[-1:] == [os.path.abspath(path)]
        if not unseen and "journal" not in calls:
            saved.append((lair.read(path) if reloaded else opened) + "# Mine\n")
            Path(path).parent.mkdir(exist_ok=True)
            save(path, saved[0])

    for step in itertools.count(1):  # step 0 is the lock, before anything has been read
        saved.clear()
        calls.clear()
        with monkeypatch.context() as patch:
            struck = inject(patch, step, editor)
            guarded = os.replace
            patch.setattr(os, "replace", lambda a, b, f=guarded: (calls.append(b), f(a, b)))
            patch.setattr(transaction, "_append", lambda p: (calls.append("journal"), append(p)))
            result = invoke("wo run -", SCRIPT)
        if not struck:
            break
        if saved:
            codes.add(result.code)
            expected = before if result.code else after
            assert lair.snapshot(journal=False) == expected | {path: saved[0].encode()}
            assert (saved[0] == opened + "# Mine\n") == bool(result.code)
        reset()
    assert codes == ({0, 3} if reloaded else {3})


def test_a_file_that_another_program_holds_is_named(lair, monkeypatch):
    def held(source, target):
        raise PermissionError(errno.EACCES, "Access denied", source, None, target)

    monkeypatch.setattr(os, "replace", held)
    error = lair("wo clock tick gate", exit=3).err
    assert "gate.yaml: Access denied" in error
    assert "has it open" in error


def test_fifty_commands_at_once_lose_no_update(lair):
    env = os.environ | ENVIRONMENT
    command = [shutil.which("wo", path=env["PATH"]), "adjust", "dungeon", "hoard", "+1"]
    start = int(lair("wo get dungeon hoard").out)
    crowd = [subprocess.Popen(command, stdout=subprocess.DEVNULL, env=env) for _ in range(50)]
    assert [process.wait() for process in crowd] == [0] * 50
    assert int(lair("wo get dungeon hoard").out) == start + 50
    assert len(lair.json("wo log --about dungeon")["entries"]) >= 50


def test_a_torn_last_line_is_passed_over_for_good(lair):
    for _ in range(3):
        lair("wo clock tick alarm")
    journal = Path("journal/log.jsonl")
    journal.write_bytes(journal.read_bytes()[:-200])
    lair("wo check")
    lair("wo clock tick alarm")
    lair("wo check")
    lair("wo undo")
    assert lair.data("clocks/alarm.yaml")["filled"] == 3


def test_the_order_of_lines_and_repeats_do_not_matter(lair):
    told = lair.json("wo log")
    lines = lair.read("journal/log.jsonl").splitlines()
    lair.write("journal/log.jsonl", "\r\n".join([*reversed(lines), *lines[:2], "[1]", '{"id":{}}']))
    assert lair.json("wo log") == told


@pytest.fixture
def outside(lair):
    path = lair.cwd.parent / "outside.yaml"
    path.write_text("name: Private\nsize: 4\n")
    yield path
    assert path.read_text() == "name: Private\nsize: 4\n"


@pytest.mark.parametrize("link", ["clocks/alarm.yaml", "journal/log.jsonl", ".tablekeep/lock"])
def test_a_link_cannot_lead_a_command_outside(lair, outside, link):
    os.unlink(link)
    os.symlink(outside, link)
    result = lair("wo clock tick alarm", exit=3)
    assert "outside" in result.err
    assert "Private" not in result.err


def test_a_linked_folder_cannot_either(lair, outside):
    shutil.rmtree("clocks")
    os.symlink("..", "clocks")
    lair("wo clock tick outside", exit=3)
    lair("wo clock new Other", exit=3)
    assert not Path("../other.yaml").exists()


@pytest.mark.parametrize("path", ["../outside.yaml", "ABSOLUTE", ".git/x.yaml", "run.sh"])
def test_a_journal_line_cannot_make_undo_write_elsewhere(lair, outside, path):
    last = json.loads(lair.read("journal/log.jsonl").splitlines()[-1])
    file = path.replace("ABSOLUTE", str(outside))
    line = {"id": "x", "parents": [last["id"]], "changes": [{"file": file, "replaced": "a: 1"}]}
    lair.write("journal/log.jsonl", f"{lair.read('journal/log.jsonl')}{json.dumps(line)}\n")
    before = lair.snapshot()
    lair("wo undo", exit=3)
    assert lair.snapshot() == before


def test_a_planted_plan_cannot_either(lair, outside):
    from tablekeep.store.disk.cache import digest

    files = [["../outside.yaml", None, digest(outside.read_bytes())]]
    plan = {"files": files, "journal_size": 0, "lines": digest(b"x")}
    lair.write(".tablekeep/pending", f"{json.dumps(plan)}\nx")
    lair("wo clock tick alarm")
    assert os.listdir(".tablekeep") == ["lock"]


def test_get_and_set_stay_inside(lair, outside):
    assert lair("wo get ../outside name", exit=None).out == ""
    assert lair("wo set ../outside size 6", exit=None).code


def shell(line):
    env = os.environ | ENVIRONMENT
    return subprocess.run(["sh", "-c", line], capture_output=True, text=True, env=env)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_output_that_cannot_be_written_does_not_ask_for_the_command_again(lair):
    done = shell("wo clock tick alarm > /dev/full")
    assert (done.returncode, lair.data("clocks/alarm.yaml")["filled"]) == (3, 1)
    assert "is saved" in done.stderr


def test_closed_streams_are_no_fault(lair):
    assert shell("wo clock tick alarm <&- >&- 2>&-").returncode == 0


def test_a_real_limit_on_file_size_leaves_all_as_it_was(lair):
    before = lair.snapshot()
    assert shell("ulimit -f 1; wo clock tick alarm").returncode == 3
    assert lair.snapshot() == before


@pytest.mark.parametrize("path", ["clocks/alarm.yaml", "journal/log.jsonl"])
def test_a_special_file_is_refused_and_not_waited_for(lair, path):
    os.unlink(path)
    os.mkfifo(path)
    assert "not an ordinary file" in lair("wo clock tick alarm", exit=3).err
