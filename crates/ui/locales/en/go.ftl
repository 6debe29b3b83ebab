go-title = Go
go-rules =
    Black and White take turns to put a stone on an empty point. Stones never move.

    Stones of one colour that touch along the lines form a chain, and the empty
    points next to it are its liberties. Fill a chain's last liberty, and it is
    captured and leaves the board. A chain with two separate eyes (empty points
    that it encloses) can never be captured.

    You may not take your own last liberty unless that captures, though New Zealand
    and Tromp-Taylor rules allow it for two stones or more. You may not bring back
    an earlier position (ko). Japanese rules bar only retaking a ko at once, and a
    position that comes a third time ends the game with no result.

    You may always pass, and two passes in a row end play. Stones that could not
    escape capture are then marked as dead. If you disagree, play on.

    Your score is the empty points that you alone surround, plus your stones on the
    board. Japanese rules count your prisoners instead of your stones. White adds
    komi for moving second. The higher score wins.
go-help =
    In Go:
      D4, 4 4    play a stone               pass       let your turn go by
      at D4      what is on a point         count      each side's stones
      resign     give the game up           end        stop, with no winner
      score      count the board as it is   estimate   who leads, and where
      save F.sgf export the game as SGF     learn      lessons for a beginner
    After two passes:
      dead D4    mark a chain as dead       alive D4   take the mark off
      accept     agree to the count         resume     go back to play

## Beside the board. A line has 34 columns.

go-black = Black
go-white = White
go-prisoners = Prisoners: { $count }
go-terms = { $rules }, komi { $komi }
go-rules-chinese = Chinese rules
go-rules-japanese = Japanese rules
go-rules-aga = AGA rules
go-rules-new-zealand = New Zealand rules
go-rules-tromp-taylor = Tromp-Taylor rules
go-to-play =
    { $color } to play.
    Type a point such as C3, or pass.
go-last-move = Move { $number }: { $color } { $played }
go-to-prove =
    { $color } to play, at no cost.
    Capture the disputed stones that
    you take to be dead, then pass.
go-to-count =
    Type accept if this is right,
    dead C3 or alive C3 to correct it,
    or resume to play on.
go-territory = Territory
go-stones = + Stones
go-prisoners-row = + Prisoners
go-komi = + Komi
go-handicap = + Handicap
go-total = = Total
go-legend-territory = territory
go-legend-captured = just captured
go-legend-atari = in atari: one liberty left
go-legend-disputed = disputed
go-legend-hint = hint
go-legend-dead = dead

## What happens

go-plays = { $name } plays { $point }.
go-captures =
    { $name } plays { $point } and captures { $count ->
        [one] a stone
       *[other] { $count } stones
    }.
go-gives-up = { $name } plays { $point } and gives up { $count } stones by suicide.
go-passes = { $name } passes.
go-passes-too = { $name } passes too, so play ends.
go-proposed =
    { $count ->
        [one] One stone looks dead, and is marked.
       *[other] { $count } stones look dead, and are marked.
    }
go-marks = { $name } marks the dead stones: { $count } in all.
go-accepts = { $name } accepts the count.
go-resumes = { $name } wants to play on. Capture what you take to be dead.
go-disputes = { $name } asks for the disputed stones to be played out.
go-proof-ends = { $name } passes too. The board is put back, and the captured stones are dead.
go-resigns = { $name } resigns.
go-ends = { $name } ends the game.
go-wins-by =
    { $name } wins by { $lead ->
        [1] 1 point
       *[other] { $lead } points
    }: { $own } to { $other }.
go-tie = The game is a tie, at { $total } each.
go-wins-by-resignation = { $name } wins by resignation.
go-no-result-ended = Nobody wins.
go-no-result-repetition = The position has come a third time, so the game has no result.
go-no-result-action_limit = The game has reached its limit of moves, and has no result.
go-ending-counted = counted
go-ending-resignation = resignation
go-ending-repetition = repetition
go-ending-ended = ended early
go-ending-action_limit = move limit

## Questions and mistakes

go-hint = Try { $best }. Your chance looks to be about { $chance }%.
go-hint-line = Try { $best }. Your chance looks to be about { $chance }%. Likely next: { $line }.
go-estimate-territory = likely territory
go-estimate-dead = likely to die
go-estimate-lead =
    { $points ->
        [0] The game looks even.
        [1] { $name } seems to lead by about a point, komi included.
       *[other] { $name } seems to lead by about { $points } points, komi included.
    }
go-hint-marks = Type { $action }.
go-stone-B = a black stone
go-stone-W = a white stone
go-at-where = Say which point, as in "at C3".
go-unreadable = That is not a move. Type a point such as C3, or pass.
go-unreadable-marks = Type accept or resume, or dead or alive and a point, as in "dead C3".
go-column-i = There is no column I: in Go, J comes after H.
go-off-board = { $point } is off the board, which runs from A1 to { $corner }.
go-occupied = { $point } is occupied.
go-suicide = { $point } would be suicide: it captures nothing, and leaves no liberty.
go-ko = { $point } would retake the ko at once. Play elsewhere first.
go-superko = { $point } would bring back an earlier position, which the ko rule bars.
go-no-stone = There is no stone on { $point }.
go-verb-pass = pass
go-verb-dead = dead
go-verb-alive = alive
go-verb-accept = accept
go-verb-resume = resume
go-verb-resign = resign
go-verb-end = end
go-still-playing = That comes after play, which ends when both players pass.
go-counting = Play has ended. Type accept to agree to the count, or resume to play on.
go-playing-guide = You can play on any empty point, or pass.
go-playing-guide-barred = You can pass, or play on any empty point but { $points }.
go-leads = As the board stands, { $name } leads by { $lead }.
go-level = As the board stands, the game is level.
go-still-open = Much of the board is nobody's yet, so this says little of the result.
go-counting-guide = You can type: accept, dead POINT, alive POINT, resume
go-bad-handicap =
    { $most ->
        [0] a { $size } board is too small for a handicap
       *[other] the handicap on a { $size } board is from 2 to { $most } stones
    }
go-long-start = a game can go on from at most { $most } moves and setup stones

## Why a move was bad

go-fault-atari =
    leaves the { $count ->
        [one] stone
       *[other] group
    } at { $point } in atari
go-fault-self-atari =
    is self-atari: { $reply } captures { $count ->
        [one] the stone
       *[other] { $count } stones
    }
go-fault-capture =
    misses the capture of { $count ->
        [one] the stone
       *[other] { $count } stones
    } at { $point }
go-fault-eye = fills an eye of its own group
go-fault-chain =
    loses the { $count ->
        [one] stone
       *[other] group
    } at { $point } after { $reply }
go-fault-ladder-run = runs with stones that are caught in a ladder
go-fault-ladder-chase = chases the stones at { $point } in a ladder that does not work
go-fault-cut =
    lets { $reply } cut off { $count ->
        [one] the stone
       *[other] { $count } stones
    } at { $point }
go-fault-dies = leaves the group of { $count } stones at { $point } to die after { $reply }
go-fault-kill = lets the group of { $count } stones at { $point } live
go-fault-own-area = plays inside its own area
go-fault-dead-stone = plays a stone that cannot live
go-fault-small = is too small, as { $point } is worth more
go-fault-point = lets the opponent take { $point } first
go-fault-pass = passes while { $point } is still worth playing

## SGF files

go-sgf-game = { $game }. { $black } (B) - { $white } (W), { $size }, moves { $moves }, komi { $komi }, result { $result }
go-sgf-no-game = there is no game of Go in SGF here
go-sgf-other-game = a game that is not Go was skipped
go-sgf-too-long = the game is larger than the limit of { $most } MiB
go-sgf-too-deep = variations are nested deeper than the limit of { $most }
go-sgf-too-much-setup = the game sets up more than the limit of { $most } points
go-sgf-unclosed-value = a value has no closing bracket; the file may be cut short
go-sgf-bad-size = SZ[{ $text }] is not a board from 1x1 to the limit of 25x25
go-sgf-bad-point = { $text } is not a point of the board
go-sgf-occupied = move { $number }, { $point }: the point is occupied
go-sgf-ko = move { $number }, { $point }, retakes a ko at once; it was played all the same
go-sgf-suicide = move { $number }, { $point }, is suicide; it was played all the same
go-sgf-no-semicolon = a node lacks its semicolon
go-sgf-unclosed-game = the game has no closing parenthesis; the file may be cut short
go-sgf-stray = stray text was dropped: { $text }
go-sgf-outside = properties outside the game's parentheses were dropped: { $text }
go-sgf-bad-bytes = some bytes are not { $encoding }; if names look wrong, try --encoding
go-sgf-bad-value = { $text } was not understood, and is not used
go-sgf-other-format = this is a { $format } file, not SGF; save it as SGF in a Go editor first
go-sgf-in-variation = in a variation, { $cause }
go-sgf-no-handicap = HA gives { $count } handicap stones, but they are missing from the board
go-sgf-split = a node with two moves, or with a move and a setup, was split
go-sgf-joined = { $text } repeats a property of its node, and was joined to it
go-sgf-dropped = { $text } is not valid SGF there, and was left out
go-sgf-no-rules = the rules are unknown, so Chinese rules are used; --rules sets them
go-sgf-no-komi = the komi is unknown, so 0 is used; --komi sets it
go-sgf-unfinished = much of the board is nobody's yet, so the game looks unfinished
go-turn = { $color } to play.
go-free-board = To place and lift stones as you like, with no rules, start: board go --rules free
