games-none = No game has been saved yet. Games played at a terminal are saved by themselves.
games-when = Played
games-against = Against
games-actions = Moves
games-result = Result
games-won = won
games-lost = lost
games-drawn = drawn
games-not-counted = { $result } (not counted)
games-unfinished = unfinished
games-over = over
games-nobody = nobody
games-unreadable = (other rules, or unreadable)
games-level = level { $level }
games-minutes =
    { $count ->
        [0] just now
       *[other] { $count } min ago
    }
games-hours = { $count } h ago
games-days = { $count } days ago
games-earlier = Earlier games: { $count }; --all lists them.
games-move-up = You do well at this level. Next: { $line }
games-move-down = An easier opponent may teach you more. Next: { $line }
games-stay = Stay at this level for now. Next: { $line }
games-rated = rating { $rating }
games-rating =
    Your rating is about { $rating } (95% interval: { $low } to { $high }), from { $count ->
        [1] 1 game
       *[other] { $count } games
    }.
games-how = --resume, replay and review take a number from this list.
