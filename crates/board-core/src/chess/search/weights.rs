//! The evaluation's weights. They began as formulas, and `examples/tune_chess.rs` fitted them to
//! the engine's games against itself. That program rewrites the numbers in this file.

use super::term::{Term, terms};

terms! {
    // By role, from the pawn to the queen.
    MATERIAL = [(78, 111), (330, 331), (343, 346), (453, 577), (1008, 1030)];
    // By role, then by distance from the edge.
    FILE = [
        (-7, 5), (2, 6), (0, 3), (2, -3), (-7, -5), (-1, 3), (4, 0), (4, 13),
        (-1, 3), (2, -1), (0, 4), (2, 11), (-9, 6), (-7, 8), (4, 3), (5, -1),
        (1, 0), (7, -10), (-3, 11), (2, 8), (21, -16), (9, -4), (-7, 8), (-24, 12),
    ];
    // By role, then by rank from the piece's own side.
    RANK = [
        (0, 0), (0, 4), (0, 1), (1, -2), (2, 5), (14, 18), (38, 43), (0, 0),
        (-20, -14), (-5, -1), (-1, 7), (10, 16), (8, 15), (11, 5), (4, -2), (-7, -15),
        (-9, -4), (1, -6), (5, 4), (0, 7), (9, 2), (7, 5), (-4, 8), (-6, 1),
        (1, -8), (-5, -11), (-8, -3), (-2, 4), (-4, 8), (2, 5), (20, 16), (5, 15),
        (3, -28), (2, -8), (0, -1), (-4, 4), (-4, 4), (6, 9), (-4, 17), (5, 18),
        (20, -36), (3, -18), (-9, -6), (-26, 4), (-34, 22), (-33, 22), (-32, 19), (-37, -2),
    ];
    // By safe squares attacked.
    KNIGHT_MOBILITY = [
        (-40, -56), (-25, -28), (-11, -17), (-4, -9), (-3, 7), (5, 10), (9, 17), (14, 17),
        (16, 23),
    ];
    // By safe squares attacked.
    BISHOP_MOBILITY = [
        (-45, -67), (-24, -34), (-18, -27), (-10, -7), (-2, -6), (1, 4), (7, 15), (8, 16),
        (11, 19), (13, 23), (17, 21), (23, 27), (26, 36), (31, 43),
    ];
    // By safe squares attacked.
    ROOK_MOBILITY = [
        (-36, -78), (-34, -48), (-8, -30), (-4, -26), (0, -13), (0, 3), (1, 6), (0, 13),
        (3, 12), (7, 20), (8, 25), (11, 28), (9, 31), (22, 30), (12, 39),
    ];
    // By safe squares attacked, in pairs.
    QUEEN_MOBILITY = [
        (-27, -89), (-9, -49), (-5, -34), (-1, -22), (-4, -8), (0, 1), (1, 14), (3, 22),
        (6, 25), (5, 30), (14, 40), (12, 43), (15, 48), (16, 54),
    ];
    // For the side to move.
    TEMPO = [(16, 10)];
    // For two bishops.
    BISHOP_PAIR = [(22, 45)];
    // For each friendly pawn on a bishop's colour: free, then blocked.
    BISHOP_PAWNS = [(-4, -6), (-4, -16)];
    // For a knight, then a bishop, that a pawn guards and no pawn can chase.
    OUTPOST = [(24, 17), (24, 4)];
    // For a knight or a bishop with a pawn just in front.
    MINOR_BEHIND_PAWN = [(5, 7)];
    // For a rook on a half-open file, then an open one.
    ROOK_FILE = [(14, 9), (22, 8)];
    // For a pawn with another in front.
    DOUBLED = [(-10, -21)];
    // For a pawn with no neighbour: on a closed file, then a half-open one.
    ISOLATED = [(-5, -2), (-19, -5)];
    // For a pawn that is left behind and cannot advance: likewise.
    BACKWARD = [(-3, -7), (-12, -15)];
    // For a pawn with another at its side, by rank.
    PHALANX = [
        (0, 0), (3, 0), (3, 4), (6, 7), (10, 19), (28, 33), (45, 54), (0, 0),
    ];
    // For a pawn that a pawn guards, by rank.
    SUPPORTED = [
        (0, 0), (8, 4), (10, 12), (10, 6), (9, 9), (16, 26), (28, 27), (0, 0),
    ];
    // For a passed pawn, by rank.
    PASSED = [
        (0, 0), (-6, 8), (-2, 10), (2, 23), (17, 43), (31, 73), (52, 105), (0, 0),
    ];
    // More if a piece stands in front of it.
    PASSED_BLOCKED = [
        (0, 0), (0, 2), (7, -4), (-4, -7), (-6, -10), (-13, -18), (-8, -34), (0, 0),
    ];
    // More if nothing stands on or attacks its whole path.
    PASSED_FREE = [
        (0, 0), (2, 8), (-5, 2), (-7, 12), (-1, 23), (9, 47), (19, 85), (0, 0),
    ];
    // For each step from its own king to the square in front.
    PASSED_OWN_KING = [
        (0, 0), (0, 5), (-1, -4), (-1, -9), (2, -15), (-1, -21), (-1, -29), (0, 0),
    ];
    // For each step from the enemy king to that square.
    PASSED_ENEMY_KING = [
        (0, 0), (1, -4), (1, 2), (2, 12), (1, 21), (-3, 34), (3, 40), (0, 0),
    ];
    // For a passed pawn that a lone king cannot catch.
    UNSTOPPABLE = [(0, 250)];
    // By ranks to the king's nearest pawn (0 for none): on its file, then on each beside it.
    SHELTER = [
        (-31, 2), (6, 1), (-3, 1), (-8, -8), (-17, 4), (-21, 0), (10, -1), (-4, 3),
        (-4, -2), (-7, 0),
    ];
    // By ranks to the nearest enemy pawn on each of those files (0 for none).
    STORM = [(-7, -1), (3, 1), (-17, 0), (-9, 1), (-3, 0)];
    // By the weight of the attack on the squares around the enemy king.
    KING_ATTACK = [
        (3, -6), (3, -1), (10, 1), (15, 9), (28, 5), (38, 5), (47, 6), (69, 8),
        (87, 9), (105, 9), (130, 10), (154, 11), (182, 12), (212, 13), (244, 14), (278, 15),
    ];
    // For each square by the enemy king that is attacked and that only the king guards.
    KING_WEAK_SQUARES = [(4, 11)];
    // For having a safe check, from the knight to the queen.
    SAFE_CHECK = [(44, 4), (14, 21), (58, 3), (19, 34)];
    // For each piece that a pawn attacks, by its role.
    PAWN_THREAT = [(-2, 0), (51, 26), (50, 42), (59, 19), (44, 18)];
    // Likewise for a knight or a bishop, unless a pawn guards it.
    MINOR_THREAT = [(3, 15), (15, 27), (22, 21), (45, 17), (34, 17)];
    // Likewise for a rook.
    ROOK_THREAT = [(7, 14), (15, 22), (24, 20), (0, 0), (48, 14)];
    // For each attacked pawn, then each other piece, that nothing guards.
    HANGING = [(16, 30), (11, 9)];
    // For each piece that a pawn's safe step would attack.
    PUSH_THREAT = [(13, 15)];
    // For each safe central square behind a pawn.
    SPACE = [(6, 1)];
}
