chess-title = Chess
chess-help =
    Type a move in any of these ways:
      g1 f3, knight to f3, pawn takes d5, castle, e7 e8 queen
      e4  Nf3  exd5  O-O  e8=Q   algebraic: K Q R B N, and no letter for a pawn
    Or type:
      moves g1   where that piece can go    learn      lessons for a beginner
      draw       offer or accept a draw     claim      claim a draw by the rules
      resign     give up                    end        finish with no winner
      at e4      what stands there          count      each player's pieces
      flip       turn the board round       eval       who stands better
      fen        the position as text       save F.pgn export the game as PGN
chess-rules =
    White moves first. You win by checkmate: the enemy king is attacked (in check)
    and cannot escape. No move may leave your own king in check.

      K king    one square any way
      Q queen   any distance, straight or diagonally
      R rook    any distance, straight
      B bishop  any distance, diagonally
      N knight  two squares straight and one aside, over anything in between
      P pawn    one square ahead, or two at first; it captures diagonally ahead

    A pawn that reaches the far rank becomes a queen, rook, bishop or knight.
    En passant: a pawn that steps two squares may at once be taken as if it had
    stepped one. Castling: a king and a rook that have not moved, with nothing in
    the way, go to the g and f files (O-O) or c and d (O-O-O). The king may not
    castle out of, through or into check. Chess960 shuffles the back rank.

    It is a draw when a player who is not in check has no move, when neither side
    can mate, at the fifth repetition, or after 75 moves with no capture or pawn
    move. You may claim a draw at the third repetition, or after 50 such moves.

## Sides and pieces

chess-white = White
chess-black = Black
chess-pawn = pawn
chess-knight = knight
chess-bishop = bishop
chess-rook = rook
chess-queen = queen
chess-king = king
chess-white-piece = a white { $role }
chess-black-piece = a black { $role }

## The board

chess-player = { $name } ({ $side })
chess-last-move = Last move: { $line }
chess-check = Check!
chess-to-move = Move { $number }, { $side } to play.
chess-how-to-move = Type a move, such as { $san } or { $squares }.
chess-may-accept = A draw is on offer: type draw to accept, or move.
chess-may-claim = Type claim for a draw, or play on.
chess-no-such-square = Name a square, as in "at e4" or "at 5 4".

## What happened

chess-plays = { $name } plays { $san }: { $what }.
chess-goes = { $role } from { $from } to { $to }
chess-takes = { $role } from { $from } takes the { $victim } on { $to }
chess-takes-en-passant = pawn from { $from } to { $to }, taking en passant
chess-castles-kingside = castling on the king's side
chess-castles-queenside = castling on the queen's side
chess-promotes = { $what }, and becomes a { $role }
chess-offers = { $name } offers a draw, and is still to move. The opponent then accepts, or declines by moving.
chess-accepts = { $name } accepts the draw.
chess-declines = { $name } declines the draw.
chess-claims = { $name } claims a draw.
chess-verb-resign = resign
chess-verb-draw = draw
chess-verb-end = end
chess-verb-claim = claim
chess-resigns = { $name } resigns.
chess-ends = { $name } ends the game.
chess-wins = { $name } ({ $side }) wins by { $how }.
chess-drawn = The game is drawn by { $how }.
chess-drawn-resignation = The game is drawn, as the other side has too little left to mate.
chess-ending-checkmate = checkmate
chess-ending-resignation = resignation
chess-ending-adjudicated_win = adjudication
chess-ending-adjudicated_draw = adjudication of level scores
chess-ending-move_limit = the move limit
chess-ending-stalemate = stalemate
chess-ending-insufficient_material = insufficient material
chess-ending-dead_position = a dead position
chess-ending-seventy_five_moves = the 75-move rule
chess-ending-fivefold_repetition = fivefold repetition
chess-ending-fifty_moves = the 50-move rule
chess-ending-threefold_repetition = threefold repetition
chess-ending-agreement = agreement
chess-ending-drawn_timeout = timeout against insufficient material
chess-ending-ended = no result

## Hints

chess-hint =
    Try { $san }, from { $from } to { $to }. { $score }
    The line: { $line }
chess-hint-score = Your score is { $pawns }, in pawns.
chess-hint-mates = You mate in { $moves }.
chess-hint-mated = Even so, you can be mated in { $moves }.
chess-eval = { $verdict } White's score is { $pawns } in pawns, a chance of { $percent }%.
chess-eval-equal = The game is about even.
chess-eval-slight = { $side } is slightly better.
chess-eval-clear = { $side } is clearly better.
chess-eval-winning = { $side } is winning.
chess-eval-mate = { $side } can mate in { $moves }.

## Why a move was bad

chess-fault-allows-mate =
    { $moves ->
        [one] allows mate by { $first }
       *[other] allows mate in { $moves }, starting with { $first }
    }
chess-fault-misses-mate =
    { $moves ->
        [one] misses mate by { $first }
       *[other] misses mate in { $moves }, starting with { $first }
    }
chess-fault-allows-draw = allows a draw by { $ending }
chess-fault-misses-draw = misses a draw by { $ending }
chess-fault-repetition = repetition
chess-fault-allows-promotion = lets a pawn promote, with { $by }
chess-fault-misses-promotion = misses the chance to promote a pawn, with { $by }
chess-fault-allows-material =
    { $how ->
        [bad_trade] is a bad trade, which loses { $what }
        [fork] loses { $what } to a fork by { $by }
        [pin] loses { $what } to { $capture }, because of a pin
        [skewer] loses { $what } to a skewer by { $by }
        [discovered_attack] loses { $what } to a discovered attack, after { $by }
        [trapped_piece] loses { $what }, as it is trapped after { $by }
        [removed_defender] loses { $what } to { $capture }, once { $by } has removed the defender
        [later] loses { $what } to { $capture }, in the line that starts with { $first }
       *[other] loses { $what } to { $capture }
    }
chess-fault-misses-material =
    { $how ->
        [recapture] misses { $first }, which takes back { $what }
        [fork] misses the fork { $by }, which wins { $what }
        [pin] misses { $by }, which wins { $what } through a pin
        [skewer] misses the skewer { $by }, which wins { $what }
        [discovered_attack] misses the discovered attack { $by }, which wins { $what }
        [trapped_piece] misses { $by }, which traps and wins { $what }
        [removed_defender] misses { $by }, which removes the defender and wins { $what }
        [later] misses { $first }, which wins { $what } with { $capture } to come
       *[other] misses { $capture }, which wins { $what }
    }
chess-fault-allows-threat = allows { $by }, which threatens mate
chess-fault-misses-threat = misses { $by }, which threatens mate
chess-fault-allows-weakness =
    { $weakness ->
        [open_king] leaves the king with fewer pawns to shelter it
        [lost_castling] gives up the right to castle
        [passed_pawn] gives the opponent a passed pawn
       *[other] leads to doubled pawns
    }
chess-fault-misses-weakness =
    misses { $first }, which { $weakness ->
        [open_king] breaks up the pawns around the enemy king
        [lost_castling] costs the opponent the right to castle
        [passed_pawn] leads to a passed pawn
       *[other] leaves the opponent with doubled pawns
    }
chess-fault-piece =
    { $count ->
        [one] the { $role }
       *[other] { $count } { $role }s
    }
chess-fault-any-piece =
    { $count ->
        [one] a { $role }
       *[other] { $count } { $role }s
    }
chess-fault-poisoned = { $reason }, and { $taking } in reply would cost the { $role }
chess-fault-both = { $one } and { $other }
chess-fault-trade = { $taken } for { $given }

## Refusals

chess-unreadable = That is not a move or a command. Moves look like e2 e4, knight to f3 or Nf3.
chess-illegal = You cannot play that: { $cause }.
chess-illegal-unreadable = it is not a move
chess-illegal-empty_square = there is no piece on { $square }
chess-illegal-opponents_piece = the piece on { $square } is your opponent's
chess-illegal-own_piece = your own piece stands on { $square }
chess-illegal-no_such_piece = you have no { $role }
chess-illegal-out_of_reach = the { $role } cannot go to { $square }
chess-illegal-blocked = the { $role }'s way to { $square } is blocked
chess-illegal-still_in_check = that leaves your king in check
chess-illegal-pinned = the { $role } is pinned, so that leaves your king in check
chess-illegal-into_check = your king would be in check on { $square }
chess-illegal-ambiguous = it could mean the piece on { $one } or the one on { $other }, so type both squares, as in "move { $one } ..."
chess-illegal-must_promote = say what the pawn becomes, by adding queen, rook, bishop or knight
chess-illegal-cannot_promote = only a pawn that reaches the far rank is promoted
chess-illegal-no_castling_right = the king or that rook has moved, so they cannot castle
chess-illegal-castling_blocked = a piece stands in the way of castling
chess-illegal-castling_through_check = the king may not castle out of, through or into check
chess-nothing-to-capture = There is nothing to capture on { $square }.
chess-nothing-to-claim = A claim needs the same position three times, or 50 moves with no capture or pawn move. To offer a draw, type draw.
chess-already-offered = Your offer stands. Make your move, and your opponent will answer.
chess-too-early = A draw can be agreed only once both sides have moved.
chess-not-your-turn = It is not your turn.
chess-which-wing = You may castle on either side. Type castle kingside or castle queenside.
chess-which-square = That could be a move to { $one } or to { $other }. Say which square.
chess-no-such-capture = You cannot make that capture now.
chess-cannot-skip = In chess you cannot skip your turn.
chess-free-board = To move the pieces as you like, with no rules, start: board chess --rules free
chess-culprit-blocks = There is { $piece } in the way, on { $square }.
chess-culprit-pins = It shields your king from { $piece } on { $square }.
chess-culprit-checks = The check comes from { $piece } on { $square }.
chess-culprit-attacks = The danger is { $piece } on { $square }.
chess-way-pawn = A pawn steps straight ahead, and takes one square ahead on a slant.
chess-way-knight = A knight moves two squares straight and one to the side.
chess-way-bishop = A bishop moves along the diagonals.
chess-way-rook = A rook moves along the rows and columns.
chess-way-queen = A queen moves along the rows, columns and diagonals.
chess-way-king = A king moves one square.
chess-moves-of = The { $role } on { $square } can go to { $squares }.
chess-moves-none = The { $role } on { $square } cannot move now.
chess-moves-no-piece = There is no such piece on the board.
chess-moves-in-check = That piece is your opponent's, and you are in check.
chess-moves-of-what = Name a square or a piece, as in "moves g1" or "moves knight".

## FEN

chess-two-starts = --fen and a Chess960 number both give the start; leave the number out
chess-bad-fen = the FEN is wrong: { $cause }
chess-fen-board = the board must be 8 ranks of 8 squares, in the letters PNBRQK and digits
chess-fen-turn = the side to move must be w or b
chess-fen-castling = the castling rights must be -, or letters from KQkq, or the rooks' files
chess-fen-en-passant = the en passant field must be - or a square
chess-fen-counters = it must end with two whole numbers
chess-fen-kings = { $side } must have exactly one king
chess-fen-too-many = { $side } has more than 16 pieces or more than 8 pawns
chess-fen-pawn = a pawn stands on { $square }
chess-fen-check = { $side } is in check but is not to move
chess-repair-fields = the FEN's missing fields were taken from "w - - 0 1"
chess-repair-castling = the FEN's castling rights that no king and rook could use were dropped
chess-repair-en-passant = the FEN's en passant square was dropped, as no pawn has just passed it
chess-repair-move-zero = the FEN's move 0 was read as move 1
chess-repair-chess960 = the FEN's castling rights fit only Chess960, so that is played
chess-repair-operations = the EPD operations after the position were left out

## PGN and perft

chess-null-move = { $file } has a null move, so the game starts from the position after the last one
chess-pgn-plies =
    { $plies ->
        [one] { $plies } ply
       *[other] { $plies } plies
    }
chess-pgn-move = cannot play "{ $text }": { $cause }
chess-pgn-too-long = the game is longer than the limit of { $most } MiB
chess-pgn-too-deep = variations nest deeper than the limit of { $most }
chess-pgn-no-game = there is no game in PGN here
chess-pgn-stray = skipped "{ $text }"
chess-pgn-quotes = the tag { $name } is badly quoted
chess-pgn-open-comment = a comment has no closing brace
chess-pgn-encoding = the text is neither UTF-8 nor Latin-1, so its encoding was guessed; if it looks wrong, name the right one with --encoding
chess-pgn-open-variation = a variation has no closing parenthesis
chess-pgn-misplaced = skipped a variation that comes before any move
chess-pgn-variant = the variant "{ $name }" was read as standard chess
chess-pgn-other-rules = the variant "{ $name }" has other rules; only standard chess and Chess960 are read
chess-pgn-letters = cannot play "{ $text }": the piece letters are not English; name them with --pieces, such as KDTLS for German or RDTFC for French
chess-pgn-pawn = "{ $text }" was read as a pawn's move; if P is the knight, as in Dutch, use --pieces KDTLP
chess-pgn-two-results = the Result tag says { $tag }, but the moves end with { $last }
chess-pgn-wrong-result = the result is { $given }, but the last position makes it { $due }
chess-pgn-repeated = the tag { $name } has two values; the first counts
chess-pgn-more-warnings = this game's further warnings are not listed
chess-perft = Nodes at depth { $depth }: { $nodes }
