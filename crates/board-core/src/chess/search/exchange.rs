//! Static exchange evaluation: who comes out ahead if both sides keep taking on one square.

use crate::chess::{
    attacks,
    bitboard::Bitboard,
    moves::Move,
    piece::{Color, Role},
    position::Position,
};

/// A role's rough worth in centipawns. A king is never traded.
pub(super) const fn price(role: Role) -> i32 {
    [100, 325, 325, 500, 975, 0][role as usize]
}

/// Whether `mv` gains at least `threshold` once the captures on its square are played out, the
/// cheapest piece first. Pins are not seen.
pub(super) fn gains(position: &Position, mv: Move, threshold: i32) -> bool {
    let (board, to) = (position.board(), mv.to());
    let mut balance = position.captures(mv).map_or(0, price) - threshold;
    if balance < 0 {
        return false;
    }
    balance -= price(board.role_on(mv.from()));
    if balance >= 0 {
        return true;
    }
    let mut occupied = board.occupied() ^ Bitboard::of(mv.from());
    let mut attackers = board.attackers_through(Color::White, to, occupied)
        | board.attackers_through(Color::Black, to, occupied);
    // The side that must recapture or accept the loss.
    let mut behind = !position.turn();
    loop {
        let candidates = attackers & occupied & board.by_color(behind);
        let cheapest = |role| Some((role, (candidates & board.by_role(role)).first()?));
        let Some((role, from)) = Role::ALL.into_iter().find_map(cheapest) else { break };
        occupied ^= Bitboard::of(from);
        attackers |= attacks::bishop(to, occupied) & board.diagonal_sliders()
            | attacks::rook(to, occupied) & board.straight_sliders();
        if role == Role::King && (attackers & occupied).intersects(board.by_color(!behind)) {
            break;
        }
        behind = !behind;
        balance = -balance - 1 - price(role);
        if balance >= 0 {
            break;
        }
    }
    behind != position.turn()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exchange_is_worth_what_is_left_after_the_last_good_capture() {
        for (fen, mv, worth) in [
            ("4k3/8/8/4p3/8/8/8/K3R3 w - - 0 1", "e1e5", 100),
            ("4k3/8/3p4/4p3/8/8/8/K3R3 w - - 0 1", "e1e5", -400),
            ("k3r3/8/8/4p3/8/8/4R3/K3R3 w - - 0 1", "e2e5", 100),
            ("8/8/3k4/4p3/8/8/4R3/K3R3 w - - 0 1", "e2e5", 100),
            ("4k3/8/3p4/8/8/5N2/8/K7 w - - 0 1", "f3e5", -325),
        ] {
            let (position, mv) = (fen.parse().unwrap(), mv.parse().unwrap());
            assert!(gains(&position, mv, worth) && !gains(&position, mv, worth + 1), "{fen}");
        }
    }
}
