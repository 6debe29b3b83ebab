"""The page that `review --html` writes, used by clicks and keys in a real Chromium.

Run them with .ci/browser. PARLOR_BIN names the folder of the programs.
"""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

PROGRAMS = Path(os.environ.get("PARLOR_BIN", "target/debug")).resolve()
WIDTHS = [320, 390, 1280]
NAMES = ["Wolfeschlegelsteinhausen", "Featherstonehaugh, Ann"]
MOVES = "{Club night} 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"
GAMES = "".join(
    f'[Date "2024.03.{number:02}"]\n[Round "{number}"]\n'
    f'[White "{NAMES[0]}"]\n[Black "{NAMES[1]}"]\n\n{MOVES}\n\n'
    for number in range(1, 13)
)
CAPTURE = "(;SZ[5]PB[Ann]PW[Bob]AB[ab][ba][bc]AW[bb]PL[B];B[cb];W[dd])"
GOOD, BAD = "#1b7a36", "#c62828"


@pytest.fixture(scope="session")
def pages(tmp_path_factory):
    """The address of each game's page."""
    home = tmp_path_factory.mktemp("pages")
    environment = {**os.environ, "HOME": str(home), "XDG_STATE_HOME": str(home), "LC_ALL": "C"}
    for game in ("CHESS", "GO"):
        environment.pop(f"PARLOR_{game}_ENGINE", None)

    def run(line, typed=""):
        program, *words = line.split()
        command = [PROGRAMS / program, *words]
        options = {"cwd": home, "env": environment, "capture_output": True}
        subprocess.run(command, input=typed.encode(), check=True, timeout=600, **options)

    run("board chess review - --level 1 --html chess.html", GAMES)
    run("board chess review - --level 1 --player ann --game 1-2 --html player.html", GAMES)
    run("board go review - --level 1 --html go.html", CAPTURE)
    bots = ",".join(["bot:random"] * 4)
    run(f"sevens --seed 1 --players {bots} --save sevens.jsonl")
    run("sevens review sevens.jsonl --level 1 --html sevens.html")
    run("pacman-game --seed 1 --save pacman.jsonl --json", "left 5\n")
    run("pacman-game review pacman.jsonl --level 1 --html pacman.html")
    return {path.stem: path.as_uri() for path in home.glob("*.html")}


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser
        browser.close()


@pytest.fixture(params=WIDTHS)
def visit(request, browser, pages):
    """Opens a game's page in a window of each width, and fails if its script does."""
    context = browser.new_context(viewport={"width": request.param, "height": 700}, has_touch=True)
    page, errors = context.new_page(), []
    page.on("pageerror", errors.append)

    def open_page(game):
        page.goto(pages[game])
        return page

    yield open_page
    context.close()
    assert not errors


def current(game):
    return game.locator(".moves [aria-current]")


def picture(game):
    return game.locator(".board svg").get_attribute("aria-label")


def white_is_below(game):
    """Whether rank 1 is drawn below rank 8."""
    one, eight = (game.locator(f".board text:text-is('{rank}')") for rank in "18")
    return one.bounding_box()["y"] > eight.bounding_box()["y"]


def test_the_keys_go_to_the_game_that_was_clicked(visit):
    page = visit("chess")
    first, second = page.locator("#game-1"), page.locator("#game-2")
    chart = second.locator(".chart svg")
    chart.evaluate("chart => chart.scrollIntoView({block: 'end'})")
    chart.click(position={"x": 1, "y": 20})
    page.keyboard.press("ArrowRight")
    expect(current(second)).to_contain_text("1. e4")
    expect(current(first)).to_have_text("Start")


def test_games_are_told_apart_and_listed(visit):
    page = visit("chess")
    links = page.locator(".contents a")
    expect(links).to_have_count(12)
    for fact in ("Game 3", "Round 3", "2024.03.03"):
        expect(links.nth(2)).to_contain_text(fact)
    links.nth(2).click()
    expect(page.locator("#game-3 h1")).to_be_in_viewport()
    page.keyboard.press("End")
    expect(current(page.locator("#game-3"))).to_have_text("End")


def test_the_report_on_a_player_is_listed(visit):
    page = visit("player")
    page.locator(".contents a").last.click()
    expect(page.locator("#player h1")).to_be_in_viewport()


def test_an_error_shows_both_moves_and_steps_through_both_lines(visit):
    page = visit("chess")
    game = page.locator("#game-1")
    before = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR"
    game.locator(".moves button", has_text="3... Nf6??").click()
    assert picture(game) == before
    for colour in (GOOD, BAD):
        expect(game.locator(f".board path[fill='{colour}']")).to_have_count(1)

    refutation, better = game.locator(".verdict .line").all()
    refutation.locator("button").first.click()
    page.keyboard.press("ArrowRight")
    expect(refutation.locator("[aria-current]")).to_have_text("4. Qxf7#")
    assert picture(game).startswith("r1bqkb1r/pppp1Qpp")
    expect(game.locator(".board")).to_be_in_viewport(ratio=0.9)
    better.locator("button").first.click()
    assert picture(game) != before
    page.keyboard.press("ArrowLeft")
    assert picture(game) == before


def test_the_board_keeps_its_side_until_it_is_flipped(visit):
    page = visit("chess")
    game = page.locator("#game-1")
    game.locator(".moments button").last.click()
    assert white_is_below(game)
    game.locator("[data-go=flip]").click()
    page.keyboard.press("ArrowLeft")
    assert not white_is_below(game)
    page.keyboard.press("f")
    assert white_is_below(game)


def test_a_tap_on_the_chart_leaves_the_board_in_view(visit):
    game = visit("chess").locator("#game-2")
    chart = game.locator(".chart svg")
    chart.evaluate("chart => chart.scrollIntoView({block: 'start'})")
    chart.tap()
    expect(current(game)).to_contain_text("2... Nc6")
    expect(game.locator(".board")).to_be_in_viewport(ratio=0.99)


def test_the_first_comment_is_shown_and_a_reload_keeps_the_move(visit):
    page = visit("chess")
    game = page.locator("#game-2")
    expect(game.locator(".verdict")).to_contain_text("Club night")
    game.locator(".moves button", has_text="Bc4").click()
    page.reload()
    expect(current(game)).to_contain_text("2. Bc4")


BROKEN_WORDS = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const broken = [];
  while (walker.nextNode()) {
    for (const word of walker.currentNode.data.matchAll(/[A-Za-z]+/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, word.index);
      range.setEnd(walker.currentNode, word.index + word[0].length);
      if (range.getClientRects().length > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""


def test_nothing_scrolls_sideways_and_no_word_breaks(visit):
    for game in ("chess", "player", "go", "sevens", "pacman"):
        page = visit(game)
        page.keyboard.press("n")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), game
        assert page.evaluate(BROKEN_WORDS) == [], game


def test_go_marks_a_capture_counts_the_prisoners_and_names_black(visit):
    page = visit("go")
    expect(page.locator("header")).to_contain_text("Black: Ann")
    expect(page.locator(".board")).to_contain_text("Black 0, White 0")
    paths = page.locator(".board path").count()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".board")).to_contain_text("Black 1, White 0")
    assert page.locator(".board path").count() > paths


def test_sevens_says_whose_hand_it_is_and_gives_the_scores(visit):
    page = visit("sevens")
    hands = set()
    for _ in range(4):
        page.keyboard.press("ArrowRight")
        hands.add(page.locator(".board .caption").inner_text())
    assert len(hands) == 4
    expect(page.locator(".summary")).to_contain_text("Final scores")


def test_pacman_draws_the_ghosts_over_the_arrow_and_shows_the_last_tick(visit):
    page = visit("pacman")
    pacman = page.locator(".board circle[r='4.8']")
    page.keyboard.press("End")
    end = pacman.get_attribute("transform")
    page.keyboard.press("ArrowLeft")
    assert pacman.get_attribute("transform") != end
    shapes = page.locator(".board path[transform]").evaluate_all(
        "all => all.map(it => it.outerHTML)"
    )
    assert "rotate" in shapes[0] and "rotate" not in shapes[-1]
