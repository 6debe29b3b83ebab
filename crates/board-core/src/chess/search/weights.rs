//! The evaluation's weights. They began as formulas, and `examples/tune_chess.rs` fitted them to
//! the engine's games against itself. That program rewrites the numbers in this file.

use super::term::{Term, terms};

terms! {
    // By role, from the pawn to the queen.
    MATERIAL = [(78, 114), (329, 339), (344, 357), (451, 590), (1015, 1039)];
    // By role, then by distance from the edge.
    FILE = [
        (-5, 3), (3, 7), (0, 3), (-1, 1), (-7, -5), (-2, 4), (3, 5), (5, 15),
        (-1, 4), (4, 3), (-2, 7), (2, 13), (-7, 6), (-8, 14), (3, 5), (3, 4),
        (2, 0), (8, -6), (0, 12), (4, 12), (19, -18), (11, -3), (-8, 9), (-23, 12),
    ];
    // By role, then by rank from the piece's own side.
    RANK = [
        (0, 0), (-4, 5), (-3, 2), (0, 0), (5, 6), (18, 14), (38, 46), (0, 0),
        (-18, -10), (-5, 0), (-2, 5), (9, 14), (10, 14), (10, 8), (4, 3), (-9, -14),
        (-8, -4), (1, -7), (6, 5), (2, 7), (9, 3), (7, 9), (-6, 9), (-8, 7),
        (3, -11), (-7, -12), (-13, 1), (-6, 7), (-1, 12), (9, 10), (14, 15), (8, 17),
        (0, -35), (3, -13), (0, 0), (-6, 10), (-2, 9), (10, 13), (-4, 20), (9, 20),
        (18, -37), (3, -19), (-8, -9), (-29, 2), (-33, 20), (-31, 29), (-31, 23), (-37, -5),
    ];
    // By safe squares attacked.
    KNIGHT_MOBILITY = [
        (-39, -55), (-20, -29), (-11, -17), (-6, -8), (-4, 9), (2, 13), (8, 17), (13, 20),
        (17, 21),
    ];
    // By safe squares attacked.
    BISHOP_MOBILITY = [
        (-42, -66), (-24, -34), (-18, -24), (-10, -5), (-1, -3), (2, 6), (7, 16), (7, 16),
        (10, 20), (11, 24), (18, 20), (21, 24), (25, 35), (30, 43),
    ];
    // By safe squares attacked.
    ROOK_MOBILITY = [
        (-37, -78), (-31, -47), (-5, -31), (-2, -24), (1, -12), (0, 5), (1, 12), (0, 15),
        (4, 14), (6, 21), (5, 27), (9, 29), (7, 32), (18, 28), (12, 35),
    ];
    // By safe squares attacked, in pairs.
    QUEEN_MOBILITY = [
        (-27, -89), (-6, -49), (-4, -36), (-2, -24), (-3, -9), (0, 5), (1, 16), (4, 26),
        (8, 25), (7, 33), (14, 41), (11, 43), (15, 48), (16, 54),
    ];
    // For the side to move.
    TEMPO = [(16, 12)];
    // For two bishops.
    BISHOP_PAIR = [(22, 42)];
    // For each friendly pawn on a bishop's colour: free, then blocked.
    BISHOP_PAWNS = [(-5, -5), (-5, -14)];
    // For a knight, then a bishop, that a pawn guards and no pawn can chase.
    OUTPOST = [(22, 11), (20, 7)];
    // For a knight or a bishop with a pawn just in front.
    MINOR_BEHIND_PAWN = [(4, 8)];
    // For a rook on a half-open file, then an open one.
    ROOK_FILE = [(13, 10), (25, 8)];
    // For a pawn with another in front.
    DOUBLED = [(-9, -19)];
    // For a pawn with no neighbour: on a closed file, then a half-open one.
    ISOLATED = [(-4, -1), (-19, -8)];
    // For a pawn that is left behind and cannot advance: likewise.
    BACKWARD = [(-1, -9), (-13, -15)];
    // For a pawn with another at its side, by rank.
    PHALANX = [
        (0, 0), (4, 0), (3, 1), (5, 7), (8, 22), (30, 36), (45, 55), (0, 0),
    ];
    // For a pawn that a pawn guards, by rank.
    SUPPORTED = [
        (0, 0), (8, 4), (13, 10), (11, 3), (6, 10), (14, 36), (30, 34), (0, 0),
    ];
    // For a passed pawn, by rank.
    PASSED = [
        (0, 0), (-7, 6), (-4, 9), (2, 30), (16, 44), (33, 72), (52, 108), (0, 0),
    ];
    // More if a piece stands in front of it.
    PASSED_BLOCKED = [
        (0, 0), (1, 3), (8, -4), (-4, -6), (-8, -11), (-15, -18), (-10, -40), (0, 0),
    ];
    // More if nothing stands on or attacks its whole path.
    PASSED_FREE = [
        (0, 0), (2, 12), (-8, 6), (-11, 17), (-5, 28), (9, 48), (18, 83), (0, 0),
    ];
    // For each step from its own king to the square in front.
    PASSED_OWN_KING = [
        (0, 0), (-2, 2), (0, -3), (-2, -10), (2, -17), (-1, -24), (0, -30), (0, 0),
    ];
    // For each step from the enemy king to that square.
    PASSED_ENEMY_KING = [
        (0, 0), (2, -3), (0, 1), (3, 13), (0, 25), (-6, 43), (0, 47), (0, 0),
    ];
    // For a passed pawn that a lone king cannot catch.
    UNSTOPPABLE = [(0, 249)];
    // By ranks to the king's nearest pawn (0 for none): on its file, then on each beside it.
    SHELTER = [
        (-33, 2), (5, 0), (-1, 1), (-4, -9), (-20, 7), (-21, 1), (8, 0), (-5, 2),
        (-1, -6), (-7, 2),
    ];
    // By ranks to the nearest enemy pawn on each of those files (0 for none).
    STORM = [(-6, -2), (2, 4), (-18, 0), (-10, 1), (-2, -3)];
    // By the weight of the attack on the squares around the enemy king.
    KING_ATTACK = [
        (6, -7), (4, -3), (11, -1), (18, 9), (30, 7), (36, 6), (47, 8), (66, 8),
        (85, 9), (104, 9), (130, 10), (154, 11), (181, 12), (212, 13), (244, 14), (278, 15),
    ];
    // For each square by the enemy king that is attacked and that only the king guards.
    KING_WEAK_SQUARES = [(3, 16)];
    // For having a safe check, from the knight to the queen.
    SAFE_CHECK = [(45, 4), (11, 23), (58, 4), (16, 50)];
    // For each piece that a pawn attacks, by its role.
    PAWN_THREAT = [(-2, -1), (51, 27), (50, 43), (57, 18), (41, 17)];
    // Likewise for a knight or a bishop, unless a pawn guards it.
    MINOR_THREAT = [(3, 15), (16, 28), (21, 21), (43, 17), (34, 17)];
    // Likewise for a rook.
    ROOK_THREAT = [(8, 15), (17, 22), (26, 20), (1, 0), (47, 12)];
    // For each attacked pawn, then each other piece, that nothing guards.
    HANGING = [(16, 31), (10, 10)];
    // For each piece that a pawn's safe step would attack.
    PUSH_THREAT = [(14, 13)];
    // For each safe central square behind a pawn.
    SPACE = [(6, 0)];
}
