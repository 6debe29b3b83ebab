# The words of the lessons in lessons/chess.pgn: a title, a text, and a task for each position.

chess-lesson-rook = The board and the rook
chess-lesson-rook-text = Every square has a name: the letter below it, then the number beside it. The rook moves in a straight line, as far as it likes, but it cannot jump. It takes an enemy piece by landing on it.
chess-lesson-rook-1 = You are White. Move your rook from d2 to d7: type d2 d7 and press Enter.
chess-lesson-rook-2 = Your rook is on f4. Take the black pawn on a4.
chess-lesson-rook-3 = Take both pawns with your rook, one with each move.
chess-lesson-rook-4 = Bring the rook from a1 to c6 in two moves. It cannot jump over your pawn.

chess-lesson-bishop = The bishop
chess-lesson-bishop-text = The bishop moves along the diagonals, the slanting lines, as far as it likes. It cannot jump, and it always stays on squares of one colour.
chess-lesson-bishop-1 = Move the bishop from c1 to g5. You may also type it in words: bishop to g5.
chess-lesson-bishop-2 = Your bishop on e4 can take only one of the pawns. Take it.
chess-lesson-bishop-3 = Take both pawns with your bishop, one with each move.

chess-lesson-queen = The queen
chess-lesson-queen-text = The queen is your strongest piece. She moves like a rook or like a bishop: straight or slanting, as far as she likes.
chess-lesson-queen-1 = Move the queen from d1 to d6.
chess-lesson-queen-2 = Your queen on e3 can take only one of the pawns. Take it.
chess-lesson-queen-3 = Take all three pawns, one with each move.

chess-lesson-king = The king
chess-lesson-king-text = The king moves one square, in any direction. He is the piece that you must keep safe, so he may never step where an enemy piece could take him.
chess-lesson-king-1 = Move the king from e4 to d5.
chess-lesson-king-2 = The black rook has come too close. Take it with your king.
chess-lesson-king-3 = The black rook guards one of the pawns. Take the other one.

chess-lesson-knight = The knight
chess-lesson-knight-text = The knight moves in the shape of an L: two squares straight, then one to the side. It is the only piece that jumps over others.
chess-lesson-knight-1 = This is how a game starts. Jump with the knight from g1 to f3.
chess-lesson-knight-2 = Your knight on d4 can take only one of the pawns. Take it.
chess-lesson-knight-3 = Take both pawns with your knight, one with each move.
chess-lesson-knight-4 = Bring the knight from g1 to e5 in two moves.

chess-lesson-pawn = The pawn
chess-lesson-pawn-text = A pawn steps one square forward, and never back. On its very first move it may step two. It takes in a different way: one square forward on a slant.
chess-lesson-pawn-1 = Move the pawn on e2 two squares forward.
chess-lesson-pawn-2 = This pawn has moved before. Move it as far as it can go in one move.
chess-lesson-pawn-3 = Take a black piece with your pawn.

chess-lesson-check = Check
chess-lesson-check-text = When a piece attacks the enemy king, the king is in check. A king is never taken: his player must get him out of check at once.
chess-lesson-check-1 = Give check: move your rook so that it attacks the black king on e8.
chess-lesson-check-2 = Give check with your bishop.
chess-lesson-check-3 = Give check with your knight.

chess-lesson-escape = Getting out of check
chess-lesson-escape-text = There are three ways out of check: move the king away, put a piece in between, or take the attacker.
chess-lesson-escape-1 = The rook on e8 gives check. Move your king out of its way.
chess-lesson-escape-2 = Your king cannot get away. Put your bishop in between.
chess-lesson-escape-3 = Nothing can block a knight. Take it.

chess-lesson-mate = Checkmate
chess-lesson-mate-text = If a king is in check and has no way out, it is checkmate. Whoever gives checkmate wins the game.
chess-lesson-mate-1 = The black king is shut in by his own pawns. Give checkmate with your rook.
chess-lesson-mate-2 = One rook keeps the king on the top row. Give checkmate with the other.
chess-lesson-mate-3 = Your queen and bishop aim at the same pawn. Give checkmate.
chess-lesson-mate-4 = Give checkmate with your knight.

chess-lesson-castling = Castling
chess-lesson-castling-text = To castle, the king steps two squares toward a rook, and the rook hops over him. Neither may have moved before, and the squares between must be empty. The king may not castle out of check, through check or into check.
chess-lesson-castling-1 = Bring your king to safety: type castle.
chess-lesson-castling-2 = Castle on the queen's side: move the king from e1 to c1.
chess-lesson-castling-3 = The black bishop stops you castling on one side. Castle on the other: move the king to c1 or to g1.

chess-lesson-promotion = Promotion
chess-lesson-promotion-text = A pawn that reaches the far side of the board becomes a queen, a rook, a bishop or a knight. You choose which, and it is nearly always a queen.
chess-lesson-promotion-1 = Make a queen: type e7 e8 queen.
chess-lesson-promotion-2 = Take the rook and make a queen, in one move.
chess-lesson-promotion-3 = Here another piece is better than a queen. Move the pawn to f8 and give checkmate.

chess-lesson-en-passant = En passant
chess-lesson-en-passant-text = If an enemy pawn steps two squares and lands beside your pawn, you may take it as if it had stepped only one. This is called en passant, and you may do it only on your very next move.
chess-lesson-en-passant-1 = The black pawn has just stepped from d7 to d5. Take it: move your pawn from e5 to d6.
chess-lesson-en-passant-2 = Black has just moved a pawn from b7 to b5. Take it en passant.

chess-lesson-stalemate = Stalemate
chess-lesson-stalemate-text = If the player to move is not in check but has no move at all, it is stalemate. The game is then a draw, and nobody wins. Watch out for it when you are far ahead!
chess-lesson-stalemate-1 = It is your move. Type 1 if this is checkmate, 2 if it is stalemate, or 3 if you can still move.
chess-lesson-stalemate-2 = And this one? Type 1 for checkmate, 2 for stalemate, or 3 if you can still move.
chess-lesson-stalemate-3 = Look at all your pieces. Type 1 for checkmate, 2 for stalemate, or 3 if you can still move.
chess-lesson-stalemate-4 = Give checkmate, and take care not to give stalemate.

chess-lesson-values = What the pieces are worth
chess-lesson-values-text = A pawn is worth 1 point, a knight 3, a bishop 3, a rook 5 and a queen 9. Try to take more than you give. Before you take a piece, see whether it is guarded.
chess-lesson-values-1 = How many points are your rook, knight and pawn worth together? Type the number.
chess-lesson-values-2 = Your knight can take three different pieces. Take the one that is worth the most.
chess-lesson-values-3 = Your queen can take the rook or the knight, but one of them is guarded. Take the safe one.

chess-lesson-fork = The fork
chess-lesson-fork-text = A fork is one piece attacking two at once. Your opponent can save only one of them, and you take the other.
chess-lesson-fork-1 = Attack the king and the rook at once with your knight. Then take the rook.
chess-lesson-fork-2 = Even a pawn can fork. Attack the king and the rook, and then take the rook.
chess-lesson-fork-3 = Give a check with your queen that attacks the rook too. Then take the rook.

chess-lesson-pin = The pin
chess-lesson-pin-text = A piece is pinned when it stands between its king and your attacker. It may not step aside, so it cannot run away.
chess-lesson-pin-1 = Pin the black queen to her king with your rook.
chess-lesson-pin-2 = Pin the black queen with your bishop. Your pawn will guard it.
chess-lesson-pin-3 = The black knight is pinned. Attack it with a pawn.

chess-lesson-skewer = The skewer and the discovered check
chess-lesson-skewer-text = In a skewer you give check, the king steps aside, and you take the piece behind him. In a discovered check one piece moves out of the way, and the piece behind it gives the check.
chess-lesson-skewer-1 = Skewer the king and the queen with your rook. Then take the queen.
chess-lesson-skewer-2 = Skewer the king and the rook with your bishop. Then take the rook.
chess-lesson-skewer-3 = Move your knight so that it attacks the queen while your rook gives check.

chess-lesson-queen-mate = Checkmate with a queen
chess-lesson-queen-mate-text = Keep your queen a knight's move away from the enemy king, and he is pushed to the edge. Leave him two squares there, bring your own king close, and give checkmate.
chess-lesson-queen-mate-1 = This is the picture to aim for. Give checkmate.
chess-lesson-queen-mate-2 = Bring your king one step closer, and then give checkmate.
chess-lesson-queen-mate-3 = Now do it all against the computer. Type hint if you are stuck, or undo to take a move back.

chess-lesson-rook-mate = Checkmate with a rook
chess-lesson-rook-mate-text = Use the rook as a fence that the enemy king cannot cross, and bring your own king close. When the kings face each other, check with the rook: that pushes him back a row. On the last row it is checkmate.
chess-lesson-rook-mate-1 = The kings face each other. Give checkmate.
chess-lesson-rook-mate-2 = Move your king so that the black king must step in front of him. Then give checkmate.
chess-lesson-rook-mate-3 = Now do it all against the computer. Type hint if you are stuck, or undo to take a move back.

chess-lesson-game = Your first game
chess-lesson-game-text = Start with a middle pawn, bring out your knights and bishops, and castle. Before each move, look at what your opponent attacks.
chess-lesson-game-1 = Play a whole game against the computer at its easiest level. Type hint for an idea, or moves g1 to see where the piece on g1 can go.
