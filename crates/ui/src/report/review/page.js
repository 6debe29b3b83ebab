// Steps through each game of a review. Every word is in the page; only the pictures are put together here.

const KEYS = {
  ArrowLeft: "back",
  ArrowRight: "forward",
  Home: "first",
  End: "last",
  n: "error",
  f: "flip",
  Escape: "game",
};

/** Makes one game's buttons, chart and board work. */
function attach(article) {
  const viewer = article.querySelector(".viewer");
  const [board, verdict] = [".board", ".verdict"].map((name) => viewer.querySelector(name));
  const { pieces, pictures } = JSON.parse(viewer.querySelector("script").textContent);
  const sides = Number(viewer.dataset.sides);
  const list = article.querySelector(".moves");
  const moves = [...list.querySelectorAll("button")];
  const chart = article.querySelector(".chart svg");
  const last = moves.length - 1;
  let [step, side] = [0, 0];
  /** The button of the move that is shown, while the board is in a line and not in the game. */
  let inLine = null;

  /** Draws in `place` the picture that `button` stands for. A picture is runs of pieces of markup. */
  function draw(place, button) {
    const runs = pictures[Number(button.dataset.picture) + side];
    let markup = "";
    for (let at = 0; at < runs.length; at += 2) {
      markup += "<" + pieces.slice(runs[at], runs[at] + runs[at + 1]).join("<");
    }
    place.innerHTML = markup;
  }

  function show(wanted) {
    moves[step].removeAttribute("aria-current");
    [step, inLine] = [Math.max(0, Math.min(last, wanted)), null];
    const move = moves[step];
    move.setAttribute("aria-current", "step");
    list.scrollTop = move.offsetTop - list.clientHeight / 2;
    draw(board, move);
    verdict.replaceChildren(move.nextElementSibling.content.cloneNode(true));
    const { width, height } = chart?.viewBox.baseVal ?? {};
    chart?.querySelector(".cursor").setAttribute("d", `M${(width * step) / last} 0V${height}`);
  }

  function showInLine(button) {
    inLine?.removeAttribute("aria-current");
    inLine = button;
    inLine?.setAttribute("aria-current", "step");
    draw(board, inLine ?? moves[step]);
  }

  function flip() {
    side = (side + 1) % sides;
    draw(board, inLine ?? moves[step]);
    for (const moment of article.querySelectorAll(".moments section")) {
      draw(moment.querySelector(".figure"), moves[moment.querySelector("[data-step]").dataset.step]);
    }
  }

  function nextError() {
    const errors = moves.flatMap((move, at) => (move.className ? [at] : []));
    return errors.find((at) => at > step) ?? errors[0] ?? step;
  }

  function go(where) {
    if (where === "flip") {
      if (sides > 1) flip();
    } else if (inLine && where === "forward") {
      showInLine(inLine.nextElementSibling ?? inLine);
    } else if (inLine && where === "back") {
      showInLine(inLine.previousElementSibling);
    } else {
      show({ first: 0, back: step - 1, forward: step + 1, last, error: nextError(), game: step }[where]);
    }
  }

  /** How far across `element` a click was, from 0 to 1. */
  function across(element, event) {
    const { left, width } = element.getBoundingClientRect();
    return (event.clientX - left) / width;
  }

  function click(event) {
    const button = event.target.closest("button");
    if (button?.dataset.go) {
      go(button.dataset.go);
    } else if (button?.dataset.step) {
      show(Number(button.dataset.step));
    } else if (button) {
      showInLine(button);
    } else if (chart?.contains(event.target)) {
      show(Math.round(across(chart, event) * last));
    } else if (board.contains(event.target)) {
      go(across(board, event) < 1 / 3 ? "back" : "forward");
    } else {
      return;
    }
    choose(game);
  }

  const game = { article, board, go, show, step: () => step };
  article.addEventListener("click", click);
  viewer.hidden = false;
  show(0);
  return game;
}

const games = [...document.querySelectorAll("article:has(.viewer)")].map(attach);
/** The game that was used last. */
let chosen = null;

/** Brings a game's board into view, and keeps its move in the address for a reload or a link. */
function choose(game) {
  chosen = game;
  game.board.scrollIntoView({ block: "nearest" });
  remember();
}

function remember() {
  try {
    if (chosen) history.replaceState(null, "", `#${chosen.article.id}-${chosen.step()}`);
  } catch {
    // Safari refuses when this is done too often, as while a key is held down.
  }
}

function followAddress() {
  const [, id, step] = location.hash.match(/^#(game-\d+)(?:-(\d+))?$/) ?? [];
  chosen = games.find((game) => game.article.id === id) ?? null;
  if (chosen && step) {
    chosen.show(Number(step));
    chosen.board.scrollIntoView({ block: "nearest" });
  }
}

function heightInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0);
}

function listGames() {
  const articles = [...document.querySelectorAll("article")];
  const contents = document.querySelector(".contents");
  contents.hidden = articles.length < 2;
  for (const article of articles) {
    const link = Object.assign(document.createElement("a"), { href: `#${article.id}` });
    link.textContent = [...article.querySelector("header").children].map((it) => it.textContent).filter(Boolean).join(" · ");
    contents.querySelector("div").append(link);
  }
}

// The keys go to the game that was used last while its board is in view, or else to the one that fills most of the window.
document.addEventListener("keydown", (event) => {
  const where = KEYS[event.key];
  if (!where || !games.length || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const isInView = chosen && heightInView(chosen.board) > 0;
  const game = isInView ? chosen : games.reduce((most, it) => (heightInView(it.article) > heightInView(most.article) ? it : most));
  game.go(where);
  choose(game);
});
addEventListener("hashchange", followAddress);
listGames();
followAddress();
