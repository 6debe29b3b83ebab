point24-title = 24 points
point24-ask-players = To race, type the players with commas between them, as in "ann,bob" or "ann,computer". Or press Enter to play alone.
point24-help =
    Your answer:
      4*(1+2+3)      an expression; x and the letters A, T, J, Q, K work too
      1+2=3          one step; your next line can use its result
      impossible     claim that the hand has no solution
      skip, next     sit this round out; go on to the next hand
      answer         see the answer at once
      ann 3*8*1*1    in a race, start with your name; your name alone buzzes
      explain 1+2*3  see an expression worked out on a stack
      wait 5000      let so many milliseconds pass, for a bot to answer
point24-rules =
    Each round four cards are dealt: an ace counts 1, a jack 11, a queen 12 and
    a king 13. Use each card exactly once, with + - * / and parentheses, to make
    24 (or the target that was set). Fractions are fine: 8/(3-8/3) is right.

    Some hands cannot be solved. If you think so, answer "impossible".

    The first right answer scores a point and ends the round. A wrong expression
    costs nothing, but after a wrong "impossible" or a "skip" you sit the round
    out. The most points win.

    Whoever buzzes has 30 seconds for one answer, and sits out if it is wrong.
    An answer that a hint gave away scores, but earns no streak or best time.

    With --rules countdown you get six numbers and a target. Use any of them,
    each at most once; every step must make a positive whole number.

## The table

point24-round = Round { $round } of { $rounds }
point24-score = { $name }: { $points }
point24-out = { $score } (out)
point24-streak = { $score } ({ $streak } in a row)
point24-goal-classic = Make { $target }. { $how }
point24-goal-countdown = Make { $target } from any of them. { $how }
point24-how = Type an expression, impossible, skip or hint.
point24-how-named = Type "{ $name }" and an answer, or just "{ $name }" to buzz. Or: next, hint.
point24-how-buzzed = { $name }, type your answer.
point24-other-ways = Also: point24 --school for easy hands up to 10, or point24 --rules countdown.
point24-impossible = impossible
point24-skip = skip
point24-buzz = buzz
point24-in-round = { $said } (round { $round })
point24-seconds = { $seconds } s
point24-says = { $name }: { $said }
point24-answer-verdict = { $answer }. { $verdict }
point24-takes-round = Correct, in { $time }!
point24-takes-round-hinted = Correct, after seeing the answer: no streak or time.
point24-but = { $said } It makes { $target }, though, not { $claimed }.
point24-step = { $working }. Go on with { $left }.
point24-step-but = { $working }, not { $claimed }. Go on with { $left }.
point24-buzzes = { $name } buzzes, and has { $seconds } seconds for one answer.
point24-has-buzzed = { $name } has buzzed, and answers first.
point24-too-late = Too late: the { $seconds } seconds are up.
point24-last-hand = That was for the last hand, which is over. It does not count against you.
point24-skips = { $name } skips.
point24-sits-out = { $name } sits out the rest of this round.
point24-is-out = { $name } is sitting this round out.
point24-one-way = Nobody scores. One way was { $answer }.
point24-no-way = Nobody scores. That hand was impossible.
point24-nearest-way = Nobody scores. It was impossible; the nearest was { $answer }.
point24-hint-step = { $hint } { $more }
point24-hint-last = One solution ends with { $step }.
point24-addition = an addition
point24-subtraction = a subtraction
point24-multiplication = a multiplication
point24-division = a division
point24-hint-first = Start with { $operation }.
point24-hint-more = Ask again for more.
point24-hint-answer = One answer is { $answer }.
point24-hint-impossible = This hand has no solution: answer "impossible".

## The end

point24-points = Points
point24-fastest = Fastest
point24-mean = Mean time
point24-longest-streak = Best streak
point24-wrong-answers = Wrong
point24-took = Rounds taken: { $points } of { $rounds }.
point24-ending-last_round = the last round

## Verdicts

point24-correct = Correct.
point24-correct-but = Correct, though it makes { $target }, not { $claimed }.
point24-blank = No answer.
point24-missing = Use each card once. Left out: { $missing }.
point24-extra = Use each card once. Extra: { $extra }.
point24-missing-extra = Use each card once. Left out: { $missing }. Extra: { $extra }.
point24-extra-countdown = Use each number at most once. Extra: { $extra }.
point24-illegal-step = Every step must make a positive whole number, but { $step }.
point24-wrong-step = One step is wrong: { $working }, not { $claimed }.
point24-and-more = and more
point24-division-by-zero = That divides by zero.
point24-wrong-value = { $working }, not { $target }.
point24-wrong-claim = No, there is a solution.
point24-undecided = "Impossible" cannot be checked for more than { $most } numbers.
point24-fault-empty = There is no expression.
point24-fault-unknown = "{ $word }" is not a number, an operator or a bracket (column { $column }).
point24-fault-decimal = Only whole numbers can be used (column { $column }).
point24-fault-missing-number = A number is missing (column { $column }).
point24-fault-missing-operator = An operator is missing between two numbers (column { $column }).
point24-fault-unclosed = A bracket is never closed (column { $column }).
point24-fault-unopened = A bracket was never opened (column { $column }).
point24-fault-equation = Only a number may follow the equals sign (column { $column }).
point24-fault-too-deep = Brackets are nested deeper than the limit of { $most }.
point24-fault-too-many-steps = The working has more parts than the limit of { $most }.

## Setting up

point24-players = 24 points is for 1 to { $most } players
point24-rounds = a game has 1 to { $most } rounds
point24-no-such-hand = the deck has no hand of that kind for the target { $target }
point24-max-card = the highest card is from 1 to { $most }
point24-countdown-tiles = Countdown has its own tiles, so --school and --max-card do not go with it
point24-countdown-school = Countdown has its own tiles, so --school does not go with it
point24-countdown-target = Countdown deals a target with each hand; --target needs --cards as well
point24-hand-size = a hand is { $least } to { $most } numbers, set apart by spaces or commas
point24-too-large = { $number } is too large: the limit is { $most }
point24-not-a-card = "{ $word }" is not a card; use whole numbers from 0 up, or A, T, J, Q, K
point24-grouped = "{ $word }" could be read two ways; write thousands with no comma or dot

## solve

point24-solved =
    { $cards }: { $count ->
        [1] 1 solution
       *[other] { $count } distinct solutions
    }, { $grade } (difficulty { $difficulty })
point24-unsolvable = { $cards }: cannot make { $target }
point24-nearest = { $cards }: cannot make { $target }; the nearest is { $value }
point24-grade-easy = easy
point24-grade-medium = medium
point24-grade-hard = hard

## deal

point24-sheet-language = en
point24-sheet-title-classic = 24 points
point24-sheet-title-countdown = Countdown
point24-sheet-task-classic = Use each number exactly once, with + − × ÷ and brackets.
point24-sheet-task-countdown = Use any of the numbers, each at most once. Every step must make a positive whole number.
point24-sheet-date = Date
point24-sheet-key = Answers
point24-sheet-others = This is one way for each. Many have others that are just as right.
point24-sheet-seed = Seed { $seed }
point24-sheet-written = Wrote { $file }. Open it in a browser to print it; the answers have a page of their own.
point24-answer-sheet-written =
    Wrote { $file }. Add a row for each pupil, and mark it with:
      point24 check --file { $file }
point24-repeats = only { $count } different hands of that kind were found, so the rest repeat them
point24-no-such-task = no hand of that kind was found that makes the target; allow more cards or other targets
point24-too-many-tasks = a deal has at most { $most } hands
point24-too-many-on-paper = --html and --sheet take at most { $most } hands
point24-one-name-for-both = --html and --sheet need a file each
point24-task-size = --numbers is from { $least } to { $most }
point24-empty-range = write the lowest target first, as in --target 1-100

## explain

point24-infix = Infix:   { $infix }
point24-postfix = Postfix: { $postfix }
point24-token = Read
point24-stack = Stack
point24-arithmetic = Arithmetic
point24-value = The value is { $value }.
point24-overflow = A number in that is too large: the limit is 38 digits.

## Files

point24-graded = Row { $row } ({ $cards }): { $verdict }
point24-graded-named = Row { $row }, { $name } ({ $cards }): { $verdict }
point24-grading = Grading the column { $column }.
point24-grading-keyed = Grading the column { $column }, and not { $key }, which is taken for the key.
point24-grading-many = Grading { $count } columns, from { $from } to { $to }.
point24-quoted = "{ $text }"
point24-verdict-correct = Correct
point24-verdict-unreadable = Unreadable
point24-verdict-wrong_cards = Wrong cards
point24-verdict-division_by_zero = Division by zero
point24-verdict-wrong_value = Wrong value
point24-verdict-wrong_claim = Wrong "impossible"
point24-verdict-illegal_step = Illegal step
point24-verdict-wrong_step = Wrong step
point24-verdict-too_large = Too large
point24-verdict-undecided = Undecided
point24-verdict-blank = No answer
point24-verdict-bad_row = Bad rows, not graded
point24-total = Total
point24-name = Name
point24-no-name = (no name)
point24-hardest = Hardest hands
point24-share = Score
point24-unmarked = Not graded
point24-mark = Mark
point24-result = Verdict
point24-reason = Reason
point24-mark-of = Mark: { $column }
point24-reason-of = Reason: { $column }
point24-extracted = Extracted
point24-at-row = { $file }, row { $row }: { $cause }
point24-in-column = under { $column }, { $cause }
point24-row-too-long = the row is longer than the limit of 1 MiB
point24-row-not-json = the row is not one JSON object
point24-row-quotes = a quote is not closed
point24-row-cells = the row has more cells than the header; put quotes round a cell that holds the separator
point24-row-field = the row has no { $text }
point24-row-several = { $text } holds several responses; give each a row of its own
point24-row-card = { $text } must hold one card
point24-row-hand = the cards of hand { $number } are not known
point24-row-target = the target { $text } is not a whole number
point24-row-rules = the rules { $text } are neither classic nor countdown
point24-row-lost = the spreadsheet turned the answer into { $text }; type it again with ' in front
point24-row-folded = one cell holds what look like { $count } more rows, which were not graded; look for stray quotes
point24-empty-file = the file is empty
point24-no-header = no header was found; it needs titles such as "cards" and "answer", or "name" and a hand over each column
point24-no-answers = none of the columns { $columns } is known to hold the answers; name one with --field
point24-which-answers = the answers could be in any of the columns { $columns }; name one with --field, or rename the others
point24-doubled = the two columns { $columns } stand for the same thing; rename one
point24-no-hands = the hands are given only by their numbers; add their cards, or give --hands FILE with the list that deal prints for the worksheet's seed and options
point24-which-worksheet = name the worksheet to read with --worksheet; there are { $worksheets }
point24-not-xlsx = this zip file cannot be read as an .xlsx workbook ({ $cause }); save the sheet as CSV
point24-xlsx-too-large = the workbook is past the limit of { $mebibytes } MiB unpacked or { $cells } cells; save it as CSV, which has no limit
point24-named-xlsx = { $file } would be written as CSV; give it a name that ends in .csv
point24-json-array = this is one JSON array; write an object on each line, as jq -c ".[]" does
