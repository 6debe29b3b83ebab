learn-prompt = learn>
learn-title = Learn { $game }
learn-choose = Press Enter for lesson { $number }, or type a lesson's number. Type quit to stop; your progress is kept.
learn-all-done = You have done every lesson! To play, type quit and then run: { $command } --level 1. To do a lesson again, type its number.
learn-which = Type a lesson's number, from 1 to { $most }, or press Enter to go on.
learn-heading = Lesson { $number }: { $title } ({ $step } of { $steps })
learn-help =
    Type your answer and press Enter. Or type:
      hint     see what to type       skip     leave this one out
      again    start this one over    show     draw the board again
      moves    see what you may do    rules    read all the rules
      learn    the list of lessons    quit     stop for now
learn-wrong = That is not it. Try again, or type hint.
learn-hint = Type { $answer }
learn-done = You have finished lesson { $number }!
learn-next = Press Enter for the next lesson: { $title }.
learn-game-starts = Press Enter to start. After the game, type quit to come back here.
learn-game-again = Back at the lesson. Press Enter to try the game again, or type skip or quit.
learn-damaged = the progress of the lessons is damaged ({ $why }); move the file away to start afresh
learn-no-json = Run the learn command for this.
problem-go-on = Good. Now your next move.
problem-not-a-move = Type a move, or hint or skip.
