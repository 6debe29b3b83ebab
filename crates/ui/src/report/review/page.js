// Steps through each game of a review. Every word is in the page; only the pictures are put together here.

const KEYS = {
  ArrowLeft: "back",
  ArrowRight: "forward",
  Home: "first",
  End: "last",
  n: "error",
};

function attach(article) {
  const viewer = article.querySelector(".viewer");
  const { pieces, pictures } = JSON.parse(viewer.querySelector("script").textContent);
  const list = article.querySelector(".moves");
  const moves = [...list.querySelectorAll("button")];
  const chart = article.querySelector(".chart svg");
  const last = moves.length - 1;
  let step = 0;

  function picture(runs) {
    let markup = "";
    for (let at = 0; at < runs.length; at += 2) {
      markup += "<" + pieces.slice(runs[at], runs[at] + runs[at + 1]).join("<");
    }
    return markup;
  }

  function show(wanted) {
    moves[step].removeAttribute("aria-current");
    step = Math.max(0, Math.min(last, wanted));
    const move = moves[step];
    move.setAttribute("aria-current", "step");
    list.scrollTop = move.offsetTop - list.clientHeight / 2;
    viewer.querySelector(".board").innerHTML = picture(pictures[step]);
    viewer.querySelector(".verdict").replaceChildren(move.nextElementSibling.content.cloneNode(true));
    const { width, height } = chart?.viewBox.baseVal ?? {};
    chart?.querySelector(".cursor").setAttribute("d", `M${(width * step) / last} 0V${height}`);
  }

  function nextError() {
    const errors = moves.flatMap((move, at) => (move.className ? [at] : []));
    return errors.find((at) => at > step) ?? errors[0] ?? step;
  }

  function go(where) {
    show({ first: 0, back: step - 1, forward: step + 1, last, error: nextError() }[where]);
  }

  article.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (button?.dataset.go) {
      go(button.dataset.go);
    } else if (button) {
      show(Number(button.dataset.step));
      viewer.querySelector(".board").scrollIntoView({ block: "nearest" });
    } else if (chart?.contains(event.target)) {
      const { left, width } = chart.getBoundingClientRect();
      show(Math.round(((event.clientX - left) / width) * last));
    } else if (event.target.closest(".board")) {
      const { left, width } = viewer.getBoundingClientRect();
      go(event.clientX - left < width / 3 ? "back" : "forward");
    }
  });

  viewer.hidden = false;
  show(0);
  return { article, go };
}

const games = [...document.querySelectorAll("article:has(.viewer)")].map(attach);

// The keys go to the game that has most of the window.
document.addEventListener("keydown", (event) => {
  const where = KEYS[event.key];
  if (!where || !games.length || event.altKey || event.ctrlKey || event.metaKey) return;
  const shown = ({ article }) => {
    const { top, bottom } = article.getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0);
  };
  event.preventDefault();
  games.reduce((most, game) => (shown(game) > shown(most) ? game : most)).go(where);
});
