point24-title = 24 points
point24-help =
    Your answer:
      4*(1+2+3)      an expression; x and the letters A, T, J, Q, K work too
      impossible     claim that the hand has no solution
      skip           sit this round out
      ann: 3*8*1*1   when several people race, start with your name or number
      explain 1+2*3  see an expression worked out step by step
      wait 5000      let so many milliseconds pass, for a bot to answer
point24-rules =
    Each round four cards are dealt: an ace counts 1, a jack 11, a queen 12 and
    a king 13. Use each card exactly once, with + - * / and parentheses, to make
    24 (or the target that was set). Fractions are fine: 8/(3-8/3) is right.

    Some hands cannot be solved. If you think so, answer "impossible".

    The first right answer scores a point and ends the round. A wrong expression
    costs nothing, but after a wrong "impossible" or a "skip" you sit the round
    out. The most points win.

## The table

point24-round = Round { $round } of { $rounds }
point24-score = { $name }: { $points }
point24-out = { $score } (out)
point24-streak = { $score } ({ $streak } in a row)
point24-goal = Make { $target }. { $how }
point24-how = Type an expression, impossible, skip or hint.
point24-how-named = After "{ $name }:" or another name, type an expression, impossible or skip.
point24-impossible = impossible
point24-skip = skip
point24-in-round = { $said } (round { $round })
point24-seconds = { $seconds } s
point24-judged = { $name }: { $answer }. { $verdict }
point24-takes-round = Correct, in { $time }!
point24-skips = { $name } skips.
point24-sits-out = { $name } sits out the rest of this round.
point24-is-out = { $name } is sitting this round out.
point24-one-way = Nobody scores. One way was { $answer } = { $target }.
point24-no-way = Nobody scores. That hand was impossible.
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
point24-missing = Use each card once. Left out: { $missing }.
point24-extra = Use each card once. Extra: { $extra }.
point24-missing-extra = Use each card once. Left out: { $missing }. Extra: { $extra }.
point24-and-more = and more
point24-division-by-zero = That divides by zero.
point24-wrong-value = That makes { $value }, not { $target }.
point24-wrong-claim = No, there is a solution.
point24-fault-empty = There is no expression.
point24-fault-unknown = "{ $word }" is not a number, an operator or a bracket (column { $column }).
point24-fault-decimal = Only whole numbers can be used (column { $column }).
point24-fault-missing-number = A number is missing (column { $column }).
point24-fault-missing-operator = An operator is missing between two numbers (column { $column }).
point24-fault-unclosed = A bracket is never closed (column { $column }).
point24-fault-unopened = A bracket was never opened (column { $column }).
point24-fault-equation = Only a number may follow the equals sign (column { $column }).
point24-fault-too-deep = Brackets are nested deeper than the limit of { $most }.

## Setting up

point24-players = 24 points is for 1 to { $most } players
point24-rounds = a game has 1 to { $most } rounds
point24-no-such-hand = the deck has no hand of that kind for the target { $target }
point24-hand-size = a hand is { $least } to { $most } numbers, set apart by spaces or commas
point24-too-large = { $number } is too large: the limit is { $most }
point24-not-a-card = "{ $word }" is not a card; use whole numbers from 0 up, or A, T, J, Q, K

## solve

point24-solved =
    { $cards }: { $count ->
        [1] 1 solution
       *[other] { $count } distinct solutions
    }, { $grade } (difficulty { $difficulty })
point24-unsolvable = { $cards }: cannot make { $target }
point24-grade-easy = easy
point24-grade-medium = medium
point24-grade-hard = hard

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
point24-verdict-correct = Correct
point24-verdict-unreadable = Unreadable
point24-verdict-wrong_cards = Wrong cards
point24-verdict-division_by_zero = Division by zero
point24-verdict-wrong_value = Wrong value
point24-verdict-wrong_claim = Wrong "impossible"
point24-verdict-bad_row = Bad rows, not graded
point24-total = Total
point24-at-row = { $file }, row { $row }: { $cause }
point24-row-too-long = the row is longer than the limit of 1 MiB
point24-row-not-json = the row is not one JSON object
point24-row-quotes = a quote is not closed, or text follows its end
point24-row-cells = the row has more cells than the header; put quotes round a cell that holds the separator
point24-row-field = the row has no "{ $field }"
point24-row-target = the target "{ $text }" is not a whole number
point24-empty-file = the file is empty
point24-no-header = this is neither JSON Lines, nor CSV with a header that names "cards" and "answer"
point24-doubled = the header has two columns for "{ $field }"; rename one
point24-json-array = this is one JSON array; write an object on each line, as jq -c ".[]" does
point24-workbook = this is a workbook or an archive; save it as CSV
