## Choosing a game

board-games =
    Parlor has two board games:
      1  chess
      2  Go
      3  Go for beginners, on a 9x9 board
      4  learn chess, from the first move
      5  learn Go, from the first stone
      6  a bare chess board: move any piece anywhere
      7  a bare Go board: place and lift stones freely
board-which = Which game?
board-one-or-two = Type 1 for chess, 2 for Go, another number from the list, or quit.
board-name-the-game = with --json, name the game: "board chess" or "board go"
board-names = Type each player's name, or computer. Enter takes what is in brackets.
board-who = Who plays { $side }? [{ $usual }]
board-white = White
board-black = Black
board-computer = computer
board-plain-name = A name has no comma or colon.
board-size = How many lines? 9 makes a quick game.
board-ratings = The levels are rated { $ratings }.
board-level = The computer's level, from 1 to 8?
board-handicap = How many handicap stones for Black?
board-komi = Komi? With a handicap it is usually half a point. [0.5]
board-bad-komi = Type a number of points, such as 0.5 or 6.5.
board-number = Type a number from { $least } to { $most }.

## at and count

board-at = { $point }: { $piece } ({ $name }).
board-at-empty = { $point } is empty.
board-count = On the board: { $counts }.
board-count-of = { $name } has { $count }

## --output

