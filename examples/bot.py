"""A Sevens bot in Python. It gets rid of high cards, and covers low ones.

    sevens simulate --players "exec:python3 examples/bot.py" --rotate

Each line that comes in is a JSON reply. One with an outcome needs no answer.
"""
import json
import sys

RANKS = "123456789TJQK"


def worth(action):
    verb, _, card = action.partition(" ")
    rank = RANKS.index(card[1]) if card else 0
    return rank if verb == "play" else -rank


for line in sys.stdin:
    reply = json.loads(line)
    if reply["outcome"] is None:
        print(max(reply["legal"], key=worth), flush=True)
