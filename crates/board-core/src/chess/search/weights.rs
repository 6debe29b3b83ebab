//! The evaluation's weights. They began as formulas, and `examples/tune_chess.rs` fitted them to
//! the engine's games against itself. That program rewrites the numbers in this file.

use super::term::{Term, terms};

terms! {
    // By role, from the pawn to the queen.
    MATERIAL = [(80, 100), (330, 320), (340, 330), (460, 560), (1000, 1020)];
    // By role, then by distance from the edge.
    FILE = [
        (-9, 3), (-3, 1), (3, -1), (9, -3), (-15, -12), (-5, -4), (5, 4), (15, 12),
        (-4, -4), (-2, -2), (2, 2), (4, 4), (-8, 0), (-2, 0), (2, 0), (8, 0),
        (-2, -6), (0, -2), (0, 2), (2, 6), (27, -15), (9, -5), (-9, 5), (-27, 15),
    ];
    // By role, then by rank from the piece's own side.
    RANK = [
        (0, 0), (0, 0), (0, 0), (0, 0), (4, 4), (16, 16), (36, 36), (0, 0),
        (-26, -12), (-12, -4), (0, 4), (14, 12), (16, 12), (10, 4), (2, -4), (-4, -12),
        (-6, -6), (-2, -2), (2, 2), (6, 6), (6, 6), (2, 2), (-2, -2), (-6, -6),
        (0, -7), (0, -5), (0, -3), (0, -1), (0, 1), (0, 3), (15, 13), (0, 7),
        (3, -10), (2, -7), (1, -4), (0, -1), (-1, 2), (-2, 5), (-3, 8), (-4, 11),
        (20, -25), (6, -12), (-8, 1), (-22, 14), (-36, 17), (-36, 10), (-36, 3), (-36, -4),
    ];
    // By safe squares attacked.
    KNIGHT_MOBILITY = [
        (-44, -56), (-22, -28), (-13, -16), (-6, -8), (0, 0), (5, 7), (10, 13), (14, 18),
        (18, 23),
    ];
    // By safe squares attacked.
    BISHOP_MOBILITY = [
        (-49, -67), (-27, -37), (-18, -25), (-11, -15), (-5, -7), (0, 0), (5, 6), (9, 12),
        (13, 18), (17, 23), (20, 28), (24, 32), (27, 37), (30, 41),
    ];
    // By safe squares attacked.
    ROOK_MOBILITY = [
        (-34, -78), (-20, -46), (-14, -33), (-10, -23), (-6, -14), (-3, -7), (0, 0), (3, 6),
        (5, 12), (8, 18), (10, 23), (12, 28), (14, 32), (16, 37), (18, 41),
    ];
    // By safe squares attacked, in pairs.
    QUEEN_MOBILITY = [
        (-27, -89), (-15, -49), (-10, -33), (-6, -20), (-3, -9), (0, 0), (3, 9), (5, 16),
        (7, 24), (9, 31), (11, 37), (13, 43), (15, 49), (16, 55),
    ];
    // For the side to move.
    TEMPO = [(18, 12)];
    // For two bishops.
    BISHOP_PAIR = [(25, 50)];
    // For each friendly pawn on a bishop's colour: free, then blocked.
    BISHOP_PAWNS = [(-2, -4), (-5, -9)];
    // For a knight, then a bishop, that a pawn guards and no pawn can chase.
    OUTPOST = [(28, 16), (20, 6)];
    // For a knight or a bishop with a pawn just in front.
    MINOR_BEHIND_PAWN = [(6, 6)];
    // For a rook on a half-open file, then an open one.
    ROOK_FILE = [(14, 6), (32, 6)];
    // For a pawn with another in front.
    DOUBLED = [(-8, -18)];
    // For a pawn with no neighbour: on a closed file, then a half-open one.
    ISOLATED = [(-5, -8), (-15, -12)];
    // For a pawn that is left behind and cannot advance: likewise.
    BACKWARD = [(-3, -4), (-14, -10)];
    // For a pawn with another at its side, by rank.
    PHALANX = [
        (0, 0), (2, 0), (4, 2), (7, 7), (15, 16), (27, 31), (45, 54), (0, 0),
    ];
    // For a pawn that a pawn guards, by rank.
    SUPPORTED = [
        (0, 0), (8, 4), (10, 6), (12, 8), (16, 12), (20, 16), (26, 22), (0, 0),
    ];
    // For a passed pawn, by rank.
    PASSED = [
        (0, 0), (-5, 8), (-3, 12), (4, 22), (15, 40), (30, 66), (50, 98), (0, 0),
    ];
    // More if a piece stands in front of it.
    PASSED_BLOCKED = [
        (0, 0), (-1, 0), (-2, -1), (-3, -5), (-4, -11), (-5, -19), (-6, -30), (0, 0),
    ];
    // More if nothing stands on or attacks its whole path.
    PASSED_FREE = [
        (0, 0), (0, 0), (0, 0), (1, 5), (4, 20), (9, 45), (16, 80), (0, 0),
    ];
    // For each step from its own king to the square in front.
    PASSED_OWN_KING = [
        (0, 0), (0, 0), (0, 0), (0, -4), (0, -8), (0, -12), (0, -16), (0, 0),
    ];
    // For each step from the enemy king to that square.
    PASSED_ENEMY_KING = [
        (0, 0), (0, 0), (0, 0), (0, 7), (0, 14), (0, 21), (0, 28), (0, 0),
    ];
    // For a passed pawn that a lone king cannot catch.
    UNSTOPPABLE = [(0, 250)];
    // By ranks to the king's nearest pawn (0 for none): on its file, then on each beside it.
    SHELTER = [
        (-32, 0), (12, 0), (0, 0), (-14, 0), (-20, 0), (-18, 0), (10, 0), (2, 0),
        (-8, 0), (-12, 0),
    ];
    // By ranks to the nearest enemy pawn on each of those files (0 for none).
    STORM = [(-4, 0), (0, 0), (-22, 0), (-8, 0), (0, 0)];
    // By the weight of the attack on the squares around the enemy king.
    KING_ATTACK = [
        (0, 0), (3, 1), (8, 2), (16, 3), (26, 4), (38, 5), (52, 6), (68, 7),
        (86, 8), (107, 9), (130, 10), (155, 11), (182, 12), (212, 13), (244, 14), (278, 15),
    ];
    // For each square by the enemy king that is attacked and that only the king guards.
    KING_WEAK_SQUARES = [(14, 0)];
    // For having a safe check, from the knight to the queen.
    SAFE_CHECK = [(50, 5), (20, 12), (55, 8), (30, 15)];
    // For each piece that a pawn attacks, by its role.
    PAWN_THREAT = [(0, 0), (50, 25), (48, 40), (60, 20), (50, 20)];
    // Likewise for a knight or a bishop, unless a pawn guards it.
    MINOR_THREAT = [(5, 12), (20, 22), (22, 24), (45, 20), (40, 20)];
    // Likewise for a rook.
    ROOK_THREAT = [(0, 14), (18, 20), (18, 22), (0, 0), (50, 15)];
    // For each attacked pawn, then each other piece, that nothing guards.
    HANGING = [(6, 20), (20, 16)];
    // For each piece that a pawn's safe step would attack.
    PUSH_THREAT = [(16, 12)];
    // For each safe central square behind a pawn.
    SPACE = [(3, 0)];
}
