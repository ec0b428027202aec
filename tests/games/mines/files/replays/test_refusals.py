import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from common.refusal import Refusal
from games.mines.files.replays.reader import MAX_BYTES, READERS, read_replay
from games.mines.files.replays.writer import write_evf
from games.mines.grid import Grid
from games.mines.layout import Layout
from games.mines.rules import Position
from tests.games.mines.files.replays.makers import MAKERS, Game, avf, evf, game_on, mvf, random_game, rmv

GAME = random_game(1, Grid(4, 5), 3, slips=0)
FILES = {name: make(GAME) for name, make in MAKERS.items()}


def small(**settings):
    return game_on("*.", "..", **settings).do("lc lr", 1, 1)


def changed(data, at, value):
    return data[:at] + bytes([value]) + data[at + 1 :]


def game_or_reason(name, data):
    try:
        return read_replay(name, data)
    except Refusal as refusal:
        return str(refusal)


def assert_sound_or_refused(name, data):
    read = game_or_reason(name, data)
    if isinstance(read, str):
        assert read.isprintable()
        assert len(read) < 200
        return
    times = [click.at_ms for click in read.clicks]
    assert [0, *times, read.elapsed_ms] == sorted([0, *times, read.elapsed_ms])
    assert read.end != Position.untouched(read.layout.grid, read.layout.mine_count)
    again = read_replay("a.evf", write_evf(type(read)(**vars(read) | {"started_at": None}), ""))
    assert (again.layout, again.end, again.elapsed_ms) == (read.layout, read.end, read.elapsed_ms)


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("a.evf", b"", "is empty"),
        ("a.txt", FILES["4.evf"], "must end in .avf"),
        ("a.avf", b"PK\3\4 a zip", "archive"),
        ("a.evf", FILES["4.evf"] + bytes(MAX_BYTES), "up to 2 MB"),
        *((f"a{kind}", b"<!DOCTYPE html><p>Not found</p>", f"not an {kind[1:].upper()} replay") for kind in READERS),
        ("a.evf", FILES["2.rmv"], "not an EVF replay"),
        ("a.rmv", FILES["4.evf"], "not an RMV replay"),
        ("a.evf", changed(FILES["4.evf"], 0, 5), "version 5 of EVF"),
        ("a.rmv", changed(FILES["2.rmv"], 5, 3), "version 3 of RMV"),
        ("a.evf", changed(FILES["4.evf"], 6, 4), "mines do not fit"),
        ("a.avf", changed(FILES["arbiter.avf"], 10, 9), "mines do not fit"),
        ("a.evf", evf(small(), extra=b"\x33"), "makes no sense"),
        ("a.rmv", rmv(small(), extra=b"\x33"), "makes no sense"),
        ("a.evf", evf(small(won=True)), "do not win"),
        ("a.evf", evf(small(mode=11)), "automatic chords"),
        ("a.mvf", mvf(game_on("*.", "..").do("rc rr", 0, 0)), "no cell is ever opened"),
        ("a.avf", avf(Game(Layout.from_mines(Grid(51, 2), [0])).do("lc lr", 1, 1)), "51 × 2"),
        ("a.avf", avf(small().do("rc rr " * 10_000, 0, 0)), "too long"),
        ("a.avf", avf(small().do("lc lr " * 20_000, 1, 1)), "too long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(name, data, reason):
    with pytest.raises(Refusal, match=reason):
        read_replay(name, data)


@pytest.mark.parametrize("name", FILES)
def test_a_file_cut_anywhere_says_so_unless_the_game_is_whole(name):
    data = FILES[name]
    whole = read_replay(name, data)
    readings = [game_or_reason(name, data[:length]) for length in range(1, len(data))]
    assert all(read == whole or "cut short" in read for read in readings)
    assert readings.count(whole) <= 40  # what is lost is a checksum, or the program's version


@settings(max_examples=1000)
@given(st.sampled_from(list(FILES)), st.randoms(use_true_random=True))
def test_a_damaged_file_is_a_sound_game_or_refused(name, rng):
    data = bytearray(FILES[name])
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(rng.choice([100, len(data)]))
        data[at : at + rng.choice([0, 1, 1, 1, 9])] = rng.choice([b"", b"\0", b"\xff", rng.randbytes(1)])
    assert_sound_or_refused(name, bytes(data))


@settings(max_examples=300)
@given(st.sampled_from(list(FILES)), st.integers(0, 120), st.binary(max_size=300))
def test_any_bytes_after_a_true_start_are_a_sound_game_or_refused(name, length, noise):
    assert_sound_or_refused(name, FILES[name][:length] + noise)


@settings(max_examples=300)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["lc", "lr", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"]),
            *[st.integers(0, 3)] * 2,
        )
    )
)
def test_any_order_of_events_is_a_sound_game_or_refused(steps):
    game = game_on("*..", "...", "..*").do("lc lr", 0, 1)
    for step in steps:
        game.do(*step)
    assert_sound_or_refused("a.evf", evf(game))
