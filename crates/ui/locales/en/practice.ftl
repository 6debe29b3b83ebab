coach-warns = Coach: { $action } is a blunder.
coach-doubts = Coach: look at { $action } again.
coach-fails = Coach: this move is not judged, as { $why }.
coach-offers = Take it back? Press Enter to think again, or type no to play it.
coach-taken-back = It is taken back. Try another move, or type hint.
coach-unused = --coach changes nothing, as this game has no moves to judge
practice-no-moves = this game has no moves to judge, and so none to practise; try review
practice-looking = Looking for your mistakes in { $game }...
practice-more-games = The next run goes on with the rest of the games.
practice-saved-game = game { $number }
practice-which = say with --player whose mistakes to take from { $file }; its players are { $names }
practice-task = You played { $label } here. Find a better move, or type hint or skip. ({ $left } left)
practice-prompt = practice>
practice-help = Type a move as you would in play. hint gives a clue, skip shows the answer, show draws the position again, and quit leaves.
practice-chess-clue = Hint: the best move is made by the { $role } on { $square }.
practice-go-clue = Hint: the best move is in column { $column }.
practice-hint-again = skip gives the answer.
practice-try-again = Try again. Enter draws the puzzle's position.
practice-right = Right!
practice-wrong = Not that one.
practice-comes-back =
    The best is { $best }. It comes back { $days ->
        [0] next time
        [1] tomorrow
       *[other] in { $days } days
    }.
practice-next = Press Enter to go on.
practice-none = There is nothing to practise. Play a game at a terminal, and its mistakes come back here; or name a file.
practice-none-due =
    No puzzle is due. The next comes back { $days ->
        [1] within a day
       *[other] in { $days } days
    }.
practice-done = That is all for now. Solved at the first try: { $solved } of { $total }.
practice-damaged-puzzle = puzzle { $number } in practice.json is damaged, and is skipped: { $why }
practice-damaged = the puzzles are damaged ({ $why }); move the file away to start afresh
practice-full = the puzzles would pass the limit of 64 MiB; move the file away to start afresh
problem-task = Find the best move, or type hint or skip. ({ $left } left)
problem-wrong = That is not the problem's answer.
problem-answer = The answer is { $line }.
problem-comes-back =
    It comes back { $days ->
        [0] next time
        [1] tomorrow
       *[other] in { $days } days
    }.
problem-left-out = problem { $number } is left out: { $cause }
problem-no-position = it has no position set up, by a FEN tag or by setup stones
problem-no-answer = it gives no answer
problem-bad-move = its answer has "{ $text }", which cannot be played
problem-too-long = its answer has too many variations, or a line of more than { $most } plies
problem-none = { $file } has no problem that can be set
viewer-prompt = { $number }/{ $actions } (Enter next, b back, m mistake, ? more, q quit)>
viewer-prompt-variation = { $number }/{ $actions } in a variation (Enter next, b back, main, ? more)>
viewer-help =
    Enter, n 5   one step on, or five         b, b 5   one step back, or five
    s, e         the start, the end           24       step 24
    12. 12...    the move of that number      m        the next mistake
    v1, v2       into a variation             main     back to the main line
    c            the whole comment            a        print all the rest
    play, play 3 take over against a bot      q        leave
viewer-heading = { $first } against { $second }, { $result }
viewer-variations = Other moves here: { $moves }
viewer-variation-ends = The variation ends here. Type main to go back.
viewer-result = The game ends here: { $result }
viewer-nothing-there = There is no move there.
viewer-no-position = This position cannot be set up. Type b to go back.
viewer-next-is = { $grade }: { $label } comes next.
viewer-hands-hidden = The hands stay hidden until this match is over.
viewer-no-mistake = No mistake was found from here on.
viewer-pick = Type the number of a game, or press Enter for more>
viewer-first-only = { $file } has more than one game; this is the first, and --game N picks another
viewer-too-long = the game has more than { $most } steps, which is the limit
viewer-looking = Looking for the next mistake...
viewer-help-analysis =
    e4, Nf3, D4  try a move                   l        the engine's best lines
    c TEXT       add a comment                save     save, with what you added
viewer-lines = The best moves, with the chance that each gives { $name }:
viewer-searching = Searching...
viewer-unsaved = Your moves and comments are not saved. Type save, or leave again to drop them.
viewer-wrong-format = An analysis is saved in a .{ $format } file.
viewer-pick-last = Type the number of a game>
viewer-pick-from = Type a number from the list, or q to leave.
review-more = Enter for the next moment, q to stop>
practice-offer = Type practice to solve your mistakes as puzzles.
practice-back = Back at the game.
practice-no-json = Run the practice command for this.
