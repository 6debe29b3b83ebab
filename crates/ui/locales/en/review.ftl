## A move

review-good = Good
review-inaccuracy = Inaccuracy
review-mistake = Mistake
review-blunder = Blunder
review-cost = The chance of winning falls from { $before } to { $after }.
review-why = Why: { $reason }.
review-better = Better: { $line }
review-go-pass = pass
review-pacman-wait = wait
