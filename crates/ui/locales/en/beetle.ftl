beetle-title = Beetle
beetle-ask-players = Type the players, with commas between them, as in "ann,bob,computer". Or press Enter to play against the computer.
beetle-help =
    Your turn:
      Enter or roll   roll the die
      4 or roll 4     say what your die shows, if you play with --own-dice
      odds            each player's exact chance of winning
beetle-rules =
    Roll the die to draw a beetle. The first player with a whole one wins.

      Roll  Adds       Needs     A whole beetle has
       1    the body             1
       2    the head   the body  1
       3    two legs   the body  6
       4    an eye     the head  2
       5    a feeler   the head  2
       6    the tail   the body  1

    A roll that adds a part earns another roll. Any other roll passes the die.

## Parts, by their face of the die

beetle-part-1 = the body
beetle-part-2 = the head
beetle-part-3 = two legs
beetle-part-4 = an eye
beetle-part-5 = a feeler
beetle-part-6 = the tail
beetle-face-1 = 1 (body)
beetle-face-2 = 2 (head)
beetle-face-3 = 3 (legs)
beetle-face-4 = 4 (eye)
beetle-face-5 = 5 (feeler)
beetle-face-6 = 6 (tail)
beetle-too-soon-2 = the head must wait for the body.
beetle-too-soon-3 = legs must wait for the body.
beetle-too-soon-4 = an eye must wait for the head.
beetle-too-soon-5 = a feeler must wait for the head.
beetle-too-soon-6 = the tail must wait for the body.
beetle-enough-1 = it has a body already.
beetle-enough-2 = it has a head already.
beetle-enough-3 = it has all six legs already.
beetle-enough-4 = it has both eyes already.
beetle-enough-5 = it has both feelers already.
beetle-enough-6 = it has a tail already.

## Play

beetle-rolls = { $name } rolls { $face }: { $what }
beetle-adds = the beetle gets { $part }!
beetle-parts = { $parts } of 13 parts
beetle-others = Beetles not shown: { $others }
beetle-wants = { $name } needs { $parts }.
beetle-press-enter = Enter rolls.
beetle-type-face = Type what your die shows.
beetle-hint = It is all luck: hope for { $parts }. Your chance of winning is { $chance }.
beetle-ending-whole_beetle = a whole beetle
beetle-ending-roll_limit = the limit on rolls

## Refusals

beetle-unreadable = That is not a roll or a command.
beetle-no-such-face = A die shows 1 to 6.
beetle-seeded-die = The program rolls the die. To roll your own, start with --own-dice.
beetle-players = Beetle is for 1 to { $most } players

## Odds

beetle-odds-chance = Chance to win
beetle-odds-misfit = the { $face } in "{ $faces }" adds nothing to that beetle
beetle-odds-rolls =
    On its own, the first beetle would take { $alone } more rolls on average.
    The game takes { $game }, counting everyone's:
