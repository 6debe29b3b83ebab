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


def test_the_first_false_step_is_named():
    reply = parlor.check([1, 2, 3, 4], "1+3=5, 2+4=7, 5*7=24")
    step = {"expression": "1+3", "claimed": "5", "value": "4"}
    assert reply == {"verdict": "wrong_step", "step": step}


def test_dealt_tasks_differ_and_have_answers():
    tasks = parlor.deal(count=250, seed=7, numbers=3, max_card=100, target=(1, 100))
    assert len({(*sorted(task["cards"]), task["target"]) for task in tasks}) == 250
    for task in tasks:
        assert len(task["cards"]) == 3
        assert eval(task["answer"]) == pytest.approx(task["target"])
    assert parlor.deal(5, seed=7, numbers=3, max_card=100, target=(1, 100)) == tasks[:5]


def test_a_deal_warns_of_repeats_and_refuses_a_bad_size():
    with pytest.warns(UserWarning, match="only 183 different"):
        assert len(parlor.deal(200, school=True)) == 200
    with pytest.raises(ValueError, match="2 to 6"):
        parlor.deal(numbers=7)
