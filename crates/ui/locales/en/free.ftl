## Chess

free-chess-title = Chess with free rules
free-chess-rules =
    This is a bare board, for teaching and house rules. Any piece may go anywhere.

    On your turn, move one of your pieces to an empty square, or take an opposing
    piece with it, or put back one of yours that is off the board, or skip.
    There is no check, castling or promotion, and a king can be taken.

    Nobody wins: the game goes on until a player ends it.
free-chess-help =
    Each of these uses your turn. A square is e4, or 5 4.
      move a1 h5      move your piece to any empty square
      capture a1 h8   take an opposing piece with yours
      put queen d4    put back one of your pieces that is off the board
      skip            do nothing
      end             finish the game, and list what each player did
    These do not:
      at e4           what stands there     count      each player's pieces
free-chess-how = Type move a2 a5, capture a1 h8, put queen d4, skip or end.
free-chess-unreadable = That is not an action. Squares run from a1 to h8, as in "move a2 a5".
free-chess-ending-ended = ended by a player
free-chess-ending-action_limit = the limit on actions
free-spare = Spare: { $pieces }

## Go

free-go-title = Go with free rules
free-go-rules =
    This is a bare board, for teaching and house rules. A stone may go on any empty
    point, and stays there even with no liberties.

    On your turn, put down one of your stones, or lift an opposing one, or skip.
    There is no ko, and nothing is captured or counted by itself.

    Nobody wins: the game goes on until a player ends it.
free-go-help =
    Each of these uses your turn. A point is D4, or 4 4.
      put D4 or D4    put your stone on an empty point
      capture D4      lift an opposing stone
      skip            do nothing
      end             finish the game, and list what each player did
    These do not:
      at D4           what stands there     count      each player's stones
free-go-how = Type put C3, capture C3, skip or end.
free-go-unreadable = That is not an action. A point is a letter other than I and a number, as in "put C3".
free-go-ending-ended = ended by a player
free-go-ending-action_limit = the limit on actions
free-go-unused = --ko and --komi change nothing under free rules

## Both

free-player = { $name } ({ $side })
free-to-act = { $side } to play. { $how }
free-puts-piece = { $name } puts a { $piece } on { $at }.
free-puts-stone = { $name } puts a stone on { $at }.
free-moves = { $name } moves the { $piece } from { $from } to { $to }.
free-takes = { $name } takes the { $victim } on { $to } with the { $piece } from { $from }.
free-lifts = { $name } lifts the stone on { $at }.
free-skips = { $name } skips.
free-ends = { $name } ends the game.
free-hint = With no rules there is no better move. Type help to see what you can do.
free-off-board = { $at } is off the board.
free-occupied = { $at } is occupied.
free-empty = Nothing stands on { $at }.
free-not-yours = The piece on { $at } is not yours.
free-own-piece = What stands on { $at } is yours, so you cannot capture it.
free-none-off-board = You have no { $piece } off the board.

## The verbs of actions, as they can be typed

free-chess-verb-put = put
free-chess-verb-move = move
free-chess-verb-capture = capture
free-chess-verb-skip = skip
free-go-verb-put = put
free-go-verb-capture = capture
free-go-verb-skip = skip
