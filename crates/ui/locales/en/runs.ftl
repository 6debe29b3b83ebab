## simulate and merge

run-seats = --seats asks for { $asked }, but this game has { $seats }
run-copies = the games are copies of a few ({ $different } different among the first { $games }), so the intervals are too narrow
run-copies-openings = the games are copies of a few ({ $different } different among the first { $games }), so the intervals are too narrow; vary them with --openings FILE or --opening-plies N, or use compare
run-rest =
    Interrupted after { $games } games. This plays the rest:
      { $command }
rows-end-elsewhere = { $file } has rows of this run already; add to them with --first-game { $next }, or replace them with --force
rows-of-another-run = { $file } exists, and its last rows are not games of this run; choose another name, as --force would discard them
rows-unchecked = adding to { $file }, whose seed and players are this run's; its other settings cannot be checked
rows-named-as-record = with --records, --csv cannot name a .jsonl file, which may be one of the records
past-the-last-game = the run goes past the last game that a seed has
merge-span =
    { $unit ->
        [pairs] pairs
       *[games] games
    } { $from } to { $to }
merge-overlap = { $span } would be counted twice
merge-gap = { $span } are missing
merge-surplus = { $span } lie outside the run that was meant
merge-mixed = summaries of simulate and of compare do not go together
merge-sequential = a sequential test has no shards; go on with it by compare --resume
merge-unreadable = this is not the output of "simulate --json" or "compare --json" ({ $why })
merge-too-large = a summary is larger than the limit of 16 MiB

## Openings

openings-none-here = only chess and Go read --openings; here the seed varies the games
openings-and-start = --openings gives the starting positions, so no other option can
openings-empty = there is no opening in it
openings-too-many = a file of openings may have ten million of them at most
openings-over = this game is over already; --opening-plies N takes only the first N moves of a game
openings-size = this opening is for a board of { $size }, not { $wanted }

## compare

compare-heading =
    { $title }, seed { $seed }. Pairs of games: { $first ->
        [0] { $pairs }.
       *[other] { $pairs }, from pair { $first }.
    }
compare-others = { $heading } Other seats: { $name }.
compare-share = Share
compare-ahead = { $name } ahead
compare-better = { $better } is better than { $worse }.
compare-undecided = Undecided: these pairs do not show which is better.
compare-rough-estimate = { $value } (roughly { $range })
compare-rough-interval = Rough interval
compare-estimate = { $value } (95%: { $range })
compare-range = { $low } to { $high }
compare-difference = Lead of { $name }, in percentage points: { $by }
compare-elo = In Elo: { $by }
compare-pentanomial = Pairs in which it scored 0 / 0.5 / 1 / 1.5 / 2: { $counts }
compare-score = In mean score: { $by }
compare-score-better = In mean score: { $by }, in favour of { $name }
compare-more = At this rate, about { $pairs } more pairs would decide it.
compare-in-elo = { $amount } Elo
compare-in-points =
    { $amount ->
        [1] 1 point
       *[other] { $amount } points
    }
compare-test-high = The test passed: it accepts a lead of { $taken } over { $left } ({ $llr }).
compare-test-low = The test failed: it accepts a lead of { $taken } over { $left } ({ $llr }).
compare-test-open = The test has not decided between { $low } and { $high } ({ $llr }).
compare-no-wins = Nobody won a game, so this goes by the scores.
compare-test-no-wins = --sprt tests wins, so it says nothing here: use --pairs instead.
compare-pairing = Pairing
compare-versus = { $first } v { $second }
compare-lead = Lead, points
compare-winner = Better
compare-open = undecided
compare-best = { $name } is better than each of the others.
compare-no-best = No player is shown to be better than all the others.
compare-others-forfeits = Games forfeited in the other seats: { $games }
compare-copies = Only { $distinct } of the { $games } games differ. A copy of a pair is no evidence, so the intervals count each pair once.
compare-rest =
    Interrupted after { $pairs } pairs. This plays the rest:
      { $command }
in-pair = pair { $index }: { $what }
compare-players = name 2 to { $most } players to compare, as in --players bot:search,bot:random
compare-test-unwinnable = --sprt tests wins, and nobody can win this game; use --pairs, which compares the scores
run-needs-scores = only uci: players report scores, so --resign-score and --draw-score need those alone; Parlor's own is "uci:board chess uci"
compare-test-players = --sprt compares two players, no more
compare-bounds-order = the bounds of --sprt are in the wrong order: LOW must be below HIGH, as in 0,5
compare-bounds-range = the bounds of --sprt must lie between -{ $most } and { $most }
compare-no-others = --others needs a table of three or more; --seats sizes it, where that can vary
compare-different = --resume is given another comparison: it differs in "{ $setting }"
