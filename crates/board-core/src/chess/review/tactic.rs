//! Recognises the tactic by which a piece is won in a line.

use serde::Serialize;

use super::{
    line::Line,
    material::{exchange, threat_on, worth},
};
use crate::chess::{
    attacks, bitboard::Bitboard, board::Board, moves::Move, piece::Role, position::Position,
    square::Square,
};

/// How material is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Tactic {
    /// The piece can be taken at once, as it is undefended or a cheaper one attacks it.
    HangingPiece,
    /// The loser began an exchange, and gave more than they got.
    BadTrade,
    /// One piece attacks two.
    Fork,
    /// A piece cannot leave a line without exposing a more valuable one.
    Pin,
    /// A piece must leave a line, and the one behind it is taken.
    Skewer,
    /// One piece moves, and uncovers the attack of another.
    DiscoveredAttack,
    /// The piece is attacked, and has no safe square.
    TrappedPiece,
    /// The piece's defender is taken, or drawn away.
    RemovedDefender,
}

impl Tactic {
    /// The tactic's stable name, as in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::HangingPiece => "hanging_piece",
            Self::BadTrade => "bad_trade",
            Self::Fork => "fork",
            Self::Pin => "pin",
            Self::Skewer => "skewer",
            Self::DiscoveredAttack => "discovered_attack",
            Self::TrappedPiece => "trapped_piece",
            Self::RemovedDefender => "removed_defender",
        }
    }
}

/// The tactic behind the capture at ply `capture` of a line, and the ply that carries it out.
pub(super) fn behind(line: &Line, capture: usize) -> Option<(Tactic, usize)> {
    // An en passant capture has no tactic behind it, as the captured pawn has only just arrived.
    line.after(capture).board().piece_at(line.moves()[capture].to())?;
    if capture < 2 {
        return at_once(line, capture).map(|tactic| (tactic, capture));
    }
    // A check or an exchange may come between the tactic and the capture.
    let is_delayed = line.gives_check(capture - 2) || line.is_capture(capture - 2);
    let earlier = capture.checked_sub(4).filter(|_| is_delayed);
    let mut plies = [capture - 2].into_iter().chain(earlier);
    plies.find_map(|ply| Some((Attack::new(line, ply, capture).tactic()?, ply)))
}

/// The tactic by which the winner's first move in the line can capture at once.
fn at_once(line: &Line, ply: usize) -> Option<Tactic> {
    let (before, after, mv) = (line.after(ply).board(), line.after(ply + 1), line.moves()[ply]);
    let victim = worth(before.role_on(mv.to()));
    if let Some(last) = ply.checked_sub(1).map(|last| line.moves()[last]) {
        if last.to() == mv.to() && line.is_capture(0) {
            return Some(Tactic::BadTrade);
        }
        let was_in_the_way = attacks::between(mv.from(), mv.to()).contains(last.from());
        let moved = line.after(0).board().role_on(last.from());
        if was_in_the_way && last.to() != mv.to() && moved != Role::King && worth(moved) < victim {
            return Some(Tactic::Pin);
        }
    }
    let defenders = after.board().attackers(after.turn(), mv.to());
    if defenders.is_empty() || worth(before.role_on(mv.from())) < victim {
        return Some(Tactic::HangingPiece);
    }
    let is_pinned = |square| shields(after.board(), square) == Some(Role::King);
    let can_take_back = after.legal_moves().iter().any(|reply| reply.to() == mv.to());
    (!can_take_back && defenders.into_iter().all(is_pinned)).then_some(Tactic::Pin)
}

/// A move of the winner's, and the capture that it leads to.
struct Attack<'a> {
    line: &'a Line,
    ply: usize,
    mv: Move,
    /// The position after the move.
    position: &'a Position,
    /// Where the piece that will capture stands now.
    capturer: Square,
    /// Where the piece that will be captured stands now.
    victim: Square,
    /// Whether the victim is captured on that square.
    victim_stays: bool,
    /// Whether the capturer captures from the square on which it stands now.
    capturer_stays: bool,
    /// Whether the winner's very next move is the capture.
    is_direct: bool,
}

impl<'a> Attack<'a> {
    fn new(line: &'a Line, ply: usize, capture: usize) -> Self {
        let taking = line.moves()[capture];
        let [capturer, victim] =
            [taking.from(), taking.to()].map(|square| line.trace(square, capture, ply + 1));
        Self {
            line,
            ply,
            mv: line.moves()[ply],
            position: line.after(ply + 1),
            capturer,
            victim,
            victim_stays: victim == taking.to(),
            capturer_stays: capturer == taking.from(),
            is_direct: capture == ply + 2,
        }
    }

    fn tactic(&self) -> Option<Tactic> {
        // Give up if a piece is not where it was traced to, as happens with a rook that castles.
        self.board().piece_at(self.victim).and(self.board().piece_at(self.capturer))?;
        let tests = [
            (Self::is_discovered as fn(&Self) -> bool, Tactic::DiscoveredAttack),
            (Self::is_fork, Tactic::Fork),
            (Self::is_pin, Tactic::Pin),
            (Self::is_trap, Tactic::TrappedPiece),
            (Self::removes_defender, Tactic::RemovedDefender),
        ];
        self.through_another().or(tests.into_iter().find(|(test, _)| test(self)).map(|it| it.1))
    }

    fn board(&self) -> &'a Board {
        self.position.board()
    }

    fn worth_on(&self, square: Square) -> i32 {
        worth(self.board().role_on(square))
    }

    fn reply(&self) -> Move {
        self.line.moves()[self.ply + 1]
    }

    /// Whether the piece that has just moved takes the victim from where it now stands.
    fn mover_captures(&self) -> bool {
        self.capturer == self.mv.to() && self.capturer_stays && self.victim_stays
    }

    /// Whether the piece that has moved attacks the victim, and did not before.
    fn is_new_attack(&self) -> bool {
        let before = self.line.after(self.ply).board();
        attacked_from(self.board(), self.mv.to()).contains(self.victim)
            && !attacked_from(before, self.mv.from()).contains(self.victim)
    }

    /// Whether an attack from `attacker` on the loser's piece on `square` has to be answered.
    fn is_threat(&self, attacker: Square, square: Square) -> bool {
        let is_undefended = self.board().attackers(self.position.turn(), square).is_empty();
        match self.board().role_on(square) {
            Role::King => true,
            Role::Pawn => false,
            role => is_undefended || worth(role) > self.worth_on(attacker),
        }
    }

    /// The pieces that the one on `attacker` threatens.
    fn threatened_from(&self, attacker: Square) -> Bitboard {
        let theirs = self.board().by_color(self.position.turn());
        let attacked = attacked_from(self.board(), attacker) & theirs;
        attacked.into_iter().filter(|&square| self.is_threat(attacker, square)).collect()
    }

    /// A skewer or a pin, if the reply takes a piece out of the line to the victim.
    fn through_another(&self) -> Option<Tactic> {
        let in_the_way = attacks::between(self.capturer, self.victim) & self.board().occupied();
        let front = self.reply().from();
        if !self.mover_captures() || in_the_way != Bitboard::of(front) {
            return None;
        }
        let is_greater = self.board().role_on(front) == Role::King
            || self.worth_on(front) >= self.worth_on(self.victim);
        match is_greater {
            true => self.is_threat(self.capturer, front).then_some(Tactic::Skewer),
            false => Some(Tactic::Pin),
        }
    }

    fn is_discovered(&self) -> bool {
        let is_uncovered =
            |attacker, target| attacks::between(attacker, target).contains(self.mv.from());
        let others = self.board().by_color(!self.position.turn()) & !Bitboard::of(self.mv.to());
        let uncovers_threat = others.into_iter().any(|attacker| {
            self.threatened_from(attacker).into_iter().any(|target| is_uncovered(attacker, target))
        });
        let uncovers_capturer = others.contains(self.capturer)
            && (self.capturer_stays && self.victim_stays)
            && attacked_from(self.board(), self.capturer).contains(self.victim)
            && is_uncovered(self.capturer, self.victim);
        uncovers_capturer || uncovers_threat && self.mover_captures() && self.is_new_attack()
    }

    fn is_fork(&self) -> bool {
        let others = self.threatened_from(self.mv.to()) & !Bitboard::of(self.victim);
        self.mover_captures() && self.is_new_attack() && !others.is_empty()
    }

    fn is_pin(&self) -> bool {
        let was_pinned = shields(self.line.after(self.ply).board(), self.victim).is_some();
        self.victim_stays
            && self.board().role_on(self.victim) != Role::Pawn
            && shields(self.board(), self.victim).is_some()
            && (self.is_new_attack() || !was_pinned)
    }

    fn is_trap(&self) -> bool {
        let Some(passed) = self.position.after_pass() else { return false };
        let legal = self.position.legal_moves();
        let mut flights = legal.iter().filter(|mv| mv.from() == self.victim);
        self.board().role_on(self.victim) != Role::Pawn
            && shields(self.board(), self.victim).is_none()
            && threat_on(&passed, self.victim) > 0
            && flights.all(|mv| exchange(self.position, mv) < 0)
    }

    fn removes_defender(&self) -> bool {
        let (before, loser) = (self.line.after(self.ply).board(), self.position.turn());
        let defenders = before.attackers(loser, self.victim);
        let is_forced_away = defenders.contains(self.reply().from())
            && (self.reply().to() == self.mv.to()
                || attacked_from(self.board(), self.mv.to()).contains(self.reply().from()));
        self.is_direct
            && self.victim_stays
            && before.attackers(!loser, self.victim).contains(self.capturer)
            && (defenders.contains(self.mv.to()) || is_forced_away)
            && self.line.after(self.ply + 2).board().attackers(loser, self.victim).is_empty()
    }
}

fn attacked_from(board: &Board, square: Square) -> Bitboard {
    let piece = board.piece_at(square);
    piece.map_or(Bitboard::EMPTY, |piece| attacks::of(piece, square, board.occupied()))
}

/// What the piece on `square` is pinned to: its king, or a piece that is worth more than both it
/// and the pinner.
fn shields(board: &Board, square: Square) -> Option<Role> {
    let piece = board.piece_at(square)?;
    let without = board.occupied() & !Bitboard::of(square);
    let shielded = board.attackers(!piece.color(), square).into_iter().filter_map(|from| {
        let pinner = board.piece_at(from)?;
        let beyond = attacks::of(pinner, from, without) & !attacked_from(board, from);
        let role = board.role_on((beyond & board.by_color(piece.color())).first()?);
        let is_greater = worth(role) > worth(piece.role()).max(worth(pinner.role()));
        (role == Role::King || is_greater).then_some(role)
    });
    shielded.max_by_key(|&role| role as u8)
}
