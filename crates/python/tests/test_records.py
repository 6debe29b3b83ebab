import copy
import gzip
import io
import pickle

import pytest

import parlor_games as parlor

PGN = b"""[White "Ann"]
[Black "Bob"]
[Result "1-0"]

1. e4 {mine} e5 (1... c5 2. Nf3 (2. c3)) 2. Bc4 Nc6 3. Qh5 Nf6?? 4. Qxf7# 1-0

1. d4 d5 2. Ke3 *

1. d4 ) *
"""
MATE = ["e2e4", "e7e5", "f1c4", "b8c6", "d1h5", "g8f6", "h5f7"]
SGF = b"(;SZ[9]KM[7]RU[Chinese]PB[Ann]RE[B+R];B[ee]C[mine](;W[cc]TR[aa][bb];B[])(;W[gg]))"


def test_a_bad_game_does_not_end_the_loop():
    mate, bad, odd = parlor.read_pgn(PGN)
    assert (mate.tags["White"], mate.result, mate.moves) == ("Ann", "1-0", MATE)
    assert (mate.error, mate.warnings) == (None, [])
    assert (bad.number, bad.moves) == (2, ["d2d4", "d7d5"])
    assert "line 7" in bad.error and "Ke3" in bad.error
    assert odd.error is None and "line 9" in odd.warnings[0]


def test_every_kind_of_source_gives_the_same_games(tmp_path):
    (tmp_path / "games.pgn").write_bytes(PGN)
    (tmp_path / "games.pgn.gz").write_bytes(gzip.compress(PGN))
    files = [tmp_path / "games.pgn", str(tmp_path / "games.pgn.gz"), gzip.compress(PGN)]
    for source in [*files, io.BytesIO(PGN), io.StringIO(PGN.decode())]:
        assert list(map(str, parlor.read_pgn(source))) == list(map(str, parlor.read_pgn(PGN)))


def test_a_file_is_read_only_as_far_as_it_is_needed():
    class Endless:
        given = 0

        def read(self, size):
            self.given += 1000
            return b"1. e4 e5 *\n\n" * 1000

    source = Endless()
    assert next(parlor.read_pgn(source)).moves == ["e2e4", "e7e5"] and source.given < 100_000


def test_encodings_and_piece_letters_can_be_named():
    text = '[White "Иванов"]\n\n1. Sf3 *'.encode("cp1251")
    (game,) = parlor.read_pgn(text, encoding="windows-1251", pieces="KDTLS")
    assert (game.tags, game.moves) == ({"White": "Иванов"}, ["g1f3"])
    with pytest.warns(UserWarning, match="encoding"):
        list(
            parlor.read_sgf("(;C[黑棋在右上角的应对是本局的败着，白棋从此优势明显])".encode("gbk"))
        )


class Broken:
    def read(self, size):
        raise ZeroDivisionError("its own")


@pytest.mark.parametrize(
    ("source", "error", "cause"),
    [
        ("missing.pgn", FileNotFoundError, "missing.pgn"),
        ("1. e4 *", FileNotFoundError, "as bytes"),
        (b"", ValueError, "no game"),
        (gzip.compress(PGN)[:-20], OSError, "cannot read"),
        (7, TypeError, "a path, bytes"),
        (Broken(), ZeroDivisionError, "its own"),
    ],
)
def test_a_source_that_cannot_be_read_is_named(source, error, cause):
    with pytest.raises(error, match=cause):
        list(parlor.read_pgn(source))
    with pytest.raises(error, match=cause):
        parlor.Game("chess", pgn=source)


def test_a_pgn_tree_can_be_walked_and_edited():
    game = next(parlor.read_pgn(PGN))
    (first,) = game.root.children
    main, sicilian = first.children
    assert (first.comment, first.seat, sicilian.move, sicilian.seat) == ("mine", 0, "c7c5", 1)
    assert {main.parent, sicilian.parent} == {first} and game.root.parent is None
    assert game.end.parent.properties == {"NAG": ["4"]}

    alapin = sicilian.children[1].add("d5", "a } brace")
    alapin.set_property("NAG", ["1"])
    alapin.promote()
    main.remove()
    first.comment, game.result, game.tags["Event"] = "", "*", 'The "Open"'
    del game.tags["Black"]
    (again,) = parlor.read_pgn(str(game).encode())
    assert again.tags == {"White": "Ann", "Result": "*", "Event": 'The "Open"'} == game.tags
    assert again.moves == ["e2e4", "c7c5", "c2c3", "d7d5"] == game.moves
    assert "brace" in again.end.comment and again.end.properties == {"NAG": ["1"]}
    assert not again.warnings and "e5" not in str(game) and "mine" not in str(game)
    assert [move for _, move in sicilian.children[1].game().history] == ["e2e4", "c7c5", "g1f3"]
    with pytest.raises(ValueError, match="removed"):
        main.add("Nf3")


def test_an_sgf_tree_can_be_walked_and_edited():
    (game,) = parlor.read_sgf(SGF)
    (first,) = game.root.children
    main, other = first.children
    assert (game.tags["PB"], game.result, game.moves) == ("Ann", "B+R", ["E5", "C7", "pass"])
    assert (first.comment, main.seat, main.properties["TR"]) == ("mine", 1, ["aa", "bb"])
    other.add("a1", "a ] bracket").promote()
    game.tags["PW"] = "Bob"
    (again,) = parlor.read_sgf(str(game).encode())
    assert (again.moves, again.tags["PW"]) == (["E5", "G3", "A1"], "Bob")
    assert again.end.comment == "a ] bracket" and "TR[aa][bb]" in str(again)
    assert again.game().history == [(0, "E5"), (1, "G3"), (0, "A1")]


@pytest.mark.parametrize(
    ("read", "text", "taken"), [(parlor.read_pgn, PGN, "e4"), (parlor.read_sgf, SGF, "E5")]
)
def test_a_refused_edit_changes_nothing(read, text, taken):
    game = next(read(text))
    before, first = str(game), game.root.children[0]
    with pytest.raises(parlor.IllegalAction):
        first.add(taken)
    for edit in [
        lambda: first.add("resign"),
        game.root.remove,
        lambda: first.set_property("?", []),
    ]:
        with pytest.raises(ValueError, match=r"move|root|NAG|name"):
            edit()
    assert str(game) == before


def test_a_bad_sgf_game_keeps_its_moves_and_its_neighbours():
    bad, good = parlor.read_sgf(b"(;SZ[5];B[aa];W[aa];B[bb])(;SZ[5]B[cc])")
    assert bad.error and bad.moves == ["A5"] and bad.game().history == [(0, "A5")]
    assert (good.error, good.moves, good.game().history) == (None, ["C3"], [(0, "C3")])


def test_games_can_be_sent_copied_and_shown():
    for game in [*parlor.read_pgn(PGN), *parlor.read_sgf(SGF)]:
        for twin in (pickle.loads(pickle.dumps(game)), copy.deepcopy(game)):
            assert (twin.moves, twin.tags, twin.error) == (game.moves, game.tags, game.error)
        assert game._repr_svg_().startswith("<svg")


def test_a_game_from_sgf_has_its_warnings_and_a_history():
    with pytest.warns(UserWarning) as heard:
        game = parlor.Game("go", sgf=b"(;SZ[9];B[aa])")
    assert ["komi" in str(each.message) for each in heard] == [False, True]
    assert game.history == [(0, "A9")]
    game.undo()
    assert game.mask().all() and game.turn == 0


def test_a_review_finds_the_move_that_allows_mate():
    recorded = next(parlor.read_pgn(PGN))
    review = parlor.review(recorded, level=2)
    assert [move["played"] for move in review["moves"]] == MATE
    assert review["moves"][5]["grade"] == "blunder" and review["seats"][1]["name"] == "Bob"
    assert parlor.review(recorded.game(), level=2)["moves"] == review["moves"]
    assert "Qxf7#" in str(review) and "<svg" in review.html and "&lt;svg" in review._repr_html_()
    assert next(parlor.read_pgn(review.annotated.encode())).moves == MATE
    assert pickle.loads(pickle.dumps(review)).html == review.html


@pytest.mark.parametrize("name", ["beetle", "point24", "sevens"])
def test_the_other_games_are_reviewed_too(name):
    game = parlor.Game(name, seed=7)
    game.play_out("bot")
    review = parlor.review(game, level=1)
    assert review["game"] == 1 and str(review) and review.annotated is None


def test_what_cannot_be_reviewed_is_refused():
    mate, bad, _ = parlor.read_pgn(PGN)
    with pytest.raises(ValueError, match="Ke3"):
        parlor.review(bad)
    with pytest.raises(ValueError, match="1 to 8"):
        parlor.review(mate, level=9)
    with pytest.raises(TypeError, match="read_pgn"):
        parlor.review("game.pgn")
