choose-no-such-game = there is no game { $number }; the file has { $count }
choose-several = --player fits several names: { $names }
choose-undated = games left out, as their dates are missing or too vague: { $count }
choose-none = no game is of the kind that you asked for; games read: { $count }
choose-needs-file = to choose games, name the file that has them

player-title =
    { $games ->
        [1] { $names }: one game
       *[other] { $names }: { $games } games
    }
player-all = All
player-games = games
player-score = Score
player-errors = Errors
player-share = Share
player-per-move = Mean per move
player-more-openings = (and { $count } more)
player-opening = Opening
player-middlegame = Middlegame
player-endgame = Endgame
player-calm = With time to spare
player-hurried = In time trouble
player-faults = Mistakes and blunders that recur
player-fault = In { $games } games: { $kind }. In game { $game }, { $example }.
player-missed = missed { $kind }
player-trends = Trends
player-no-trend = None: with this many games, the differences above could be chance.
player-weak-side = The score is lower as { $side }.
player-weak-opening = The score is lower in the { $name } than in other games.
player-weak-phase = { $phase }: errors are more frequent than in the rest of the game.
player-weak-clock = Errors are more frequent in time trouble.
player-kind =
    { $kind ->
        [allows_mate] allowing mate
        [mate] mates
        [loses_material] lost material
        [material] wins of material
        [recapture] recaptures
        [promotion] promotions
        [hanging_piece] hanging pieces
        [bad_trade] uneven trades
        [fork] forks
        [pin] pins
        [skewer] skewers
        [discovered_attack] discovered attacks
        [trapped_piece] trapped pieces
        [removed_defender] removals of the defender
        [repetition] draws by repetition
        [stalemate] stalemates
        [fifty_moves] draws by the fifty-move rule
        [insufficient_material] draws for lack of material
        [dead_position] draws by a dead position
        [mate_threat] threats of mate
        [open_king] open kings
        [lost_castling] lost castling
        [passed_pawn] passed pawns
        [doubled_pawns] doubled pawns
        [leaves_in_atari] stones left in atari
        [self_atari] self-atari
        [capture] captures
        [fills_own_eye] filled eyes
        [loses_chain] lost stones
        [runs_in_ladder] running in a ladder
        [ladder_fails] ladders that fail
        [cut_off] stones cut off
        [group_dies] groups that die
        [kill] kills
        [fills_own_area] moves in own territory
        [dead_stone] stones that cannot live
        [too_small] moves that are too small
       *[other] { $words }
    }
