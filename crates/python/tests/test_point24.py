import pytest

import parlor_games as parlor


def test_a_hand_is_numbers_or_text():
    solved = parlor.solve([3, 3, 8, 8])
    assert (solved["solvable"], solved["solutions"]) == (True, ["8/(3-8/3)"])
    assert parlor.solve("3 3 8 8") == parlor.solve(iter((3, "3", 8, 8))) == solved
    assert not parlor.solve("A A A A")["solvable"]


def test_every_solution_is_correct():
    solved = parlor.solve([2, 4, 8, 10], target=20, all=True)
    assert len(solved["solutions"]) == solved["distinct"] > 1
    for answer in solved["solutions"]:
        assert eval(answer) == pytest.approx(20)
        assert parlor.check([2, 4, 8, 10], answer, target=20)["verdict"] == "correct"


@pytest.mark.parametrize(
    ("answer", "options", "verdict"),
    [
        ("1+2+3+4", {}, "wrong_value"),
        ("4*3*2", {}, "wrong_cards"),
        ("4*3*2", {"rules": "countdown"}, "correct"),
        ("So: <answer>4*(1+2+3)</answer>", {"extract": True}, "correct"),
        ("((((", {}, "unreadable"),
    ],
)
def test_an_answer_gets_a_verdict(answer, options, verdict):
    assert parlor.check([1, 2, 3, 4], answer, **options)["verdict"] == verdict


@pytest.mark.parametrize("cards", [[], [1.5, 2], [-1, 2], list(range(1, 40)), "x y"])
def test_a_bad_hand_is_refused(cards):
    with pytest.raises(ValueError, match=r"\w"):
        parlor.solve(cards)
