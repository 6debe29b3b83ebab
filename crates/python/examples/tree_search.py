"""A tree search over `Game.sample`, which copes with hidden cards by dealing them afresh each time.

This is information-set Monte Carlo tree search. It knows no game: try "go" with size=5.
"""

import math
import sys
from collections import defaultdict
from dataclasses import dataclass, field

import parlor_games as parlor

ITERATIONS = 200
EXPLORATION = 0.7


@dataclass
class Node:
    """An action, with how it has done for the seat that took it."""

    visits: int = 0
    wins: float = 0.0
    offers: int = 0  # An action is legal in some samples only.
    children: defaultdict[str, "Node"] = field(default_factory=lambda: defaultdict(Node))

    def promise(self) -> float:
        if self.visits == 0:
            return math.inf
        doubt = math.sqrt(math.log(self.offers) / self.visits)
        return self.wins / self.visits + EXPLORATION * doubt


def explore(root: Node, sample: parlor.Game) -> None:
    """Goes down the tree to a new node, plays on at random, and credits the path."""
    node, path = root, []
    while sample.turn is not None and (node is root or node.visits > 0):
        offered = {action: node.children[action] for action in sample.legal_actions()}
        for child in offered.values():
            child.offers += 1
        action, node = max(offered.items(), key=lambda item: item[1].promise())
        path.append((sample.seat, node))
        sample.apply(action)
    winners = sample.play_out("bot:random")["winners"] or range(sample.seats)
    for seat, node in path:
        node.visits += 1
        node.wins += (seat in winners) / len(winners)


def search(game: parlor.Game) -> str:
    """The action that was tried most."""
    actions: list[str] = game.legal_actions()
    root = Node()
    for iteration in range(ITERATIONS if len(actions) > 1 else 0):
        explore(root, game.sample(seed=game.seed ^ iteration))
    return max(actions, key=lambda action: root.children[action].visits)


def main(pairs: int = 200) -> None:
    result = parlor.compare("sevens", [search, "bot:random"], pairs=pairs, seed=7)
    for player in result["players"]:
        print(f"{player['name']} wins {player['share']:.1%}")
    print("verdict:", result["verdict"])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
