## A move

review-good = Good
review-inaccuracy = Inaccuracy
review-mistake = Mistake
review-blunder = Blunder
review-cost = The chance of winning falls from { $before } to { $after }.
review-points =
    It loses about { $points ->
        [one] a point
       *[other] { $points } points
    }.
review-why = Why: { $reason }.
review-follows = Likely to follow: { $line }
review-misses-more = there is a much stronger move
review-chess-marks = {"   "}( ) played   [ ] better
review-go-marks = {"   "}( ) played   ! better
review-better = Better: { $line }
review-pacman-wait = wait

## A game

review-game = Game { $number }
review-versus = { $one } vs { $other }
review-opening = Opening: { $eco } { $opening }
review-chart = Chance of winning: { $name }
review-accuracy = Accuracy
review-mean-points = Mean loss
review-count-inaccuracy = Inaccuracies
review-count-mistake = Mistakes
review-count-blunder = Blunders
review-scores = Final scores: { $scores }
review-moment = { $label }  { $grade } by { $name }
review-no-errors = No move gave away enough to stand out.
review-hidden = The deal is not over, so moves that would show hidden cards are not judged.
review-verdict = { $grade }.
review-summary = Accuracy by Parlor's review: { $accuracies }

## The page

review-page-title = Review: { $title }
review-contents = Games
review-round = Round { $round }
review-side = { $side }: { $name }
review-hand = The hand of { $name }
review-go-prisoners = Prisoners: Black { $black }, White { $white }
review-end = End
review-key-moments = Key moments
review-legend = Red is the move played, and green the better one.
review-start = Start
review-graded = { $grade } by { $name }.
review-sound = { $name } has a { $chance } chance of winning.
review-show = Step through from here
review-keys = ← and → step, Home and End jump, and n finds the next error. Click the chart to go to a move.
review-go-to-first = To the start
review-go-to-back = Back
review-go-to-forward = Forward
review-go-to-last = To the end
review-go-to-flip = Flip the board (f)
review-go-to-error = Next error

## Beetle

review-beetle-luck = Luck is what a player's own rolls added to their chance of winning.
review-beetle-rolls = Rolls
review-beetle-useful = Useful
review-beetle-usual = Expected
review-beetle-swing = Luck
review-beetle-roll = Roll { $number }: { $name } rolls { $face }
review-beetle-hit = A hit, at { $faces } in 6. The chance of winning rises from { $before } to { $after }.
review-beetle-miss = A miss, where { $faces } in 6 would hit. The chance of winning falls from { $before } to { $after }.

## 24 points

review-point24-taken = Hands taken
review-point24-wrong = Wrong answers
review-point24-round = Round { $round }: make { $target } from { $cards }
review-point24-taken-by = { $name } took it.
review-point24-tried = { $name } tried { $answer }: { $why }
review-point24-answer = An answer: { $answer }
review-point24-impossible = It cannot be done, so the answer was "impossible".
review-point24-none-missed = No hand was missed.

## The command

review-no-rules = a game under the free rules has no better or worse moves to review
review-no-format = this game has no file format to write notes in; use --html or --json
review-wrong-format = the notes of this game go into a .{ $format } file
review-one-output = --output and --html cannot both be -, or be the same file
review-too-long = game { $number } has more than { $most } moves, which is too many to review
review-page-too-long = game { $number } has more than { $most } moves, which is too many for a page; leave out --html
engine-unused = --engine is for chess and Go
engine-unreadable = { $engine } is not an engine: write uci:COMMAND for chess or gtp:COMMAND for Go, with any quotes closed
engine-failed = the engine failed: { $cause }
engine-failed-with-detail = the engine failed: { $cause } ({ $detail })
engine-hint = Try { $best }. The engine puts your chance at { $chance }, and expects { $line }.
review-interrupted = Stopped. Games reviewed: { $games }
