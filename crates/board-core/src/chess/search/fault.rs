//! Why a move was bad, read from the lines that a search expects.

use core::{fmt, iter, mem::discriminant};

use common::ActionValue;
use serde::Serialize;

use super::{analysis::Evaluation, exchange::gains};
use crate::chess::{
    ending::Ending,
    game::{Action, View},
    moves::Move,
    piece::Role,
    position::Position,
};

/// After how many plies material is counted: soon enough for a player to see, and again to be sure
/// that it stays. A count waits for captures and checks to end.
const HORIZONS: [usize; 2] = [4, 8];
/// The centipawns that the evaluation must fall for each pawn's worth that is said to be at stake.
const LEAST_FALL: f64 = 40.0;

/// What was wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Fault {
    /// The opponent can now force mate.
    #[non_exhaustive]
    AllowsMate {
        /// The opponent's first move.
        reply: Move,
        /// How many moves the mate takes.
        moves: u32,
    },
    /// The best move forced mate, and this one does not.
    #[non_exhaustive]
    MissesMate {
        /// How many moves the mate took.
        moves: u32,
    },
    /// The move stalemates the opponent.
    Stalemates,
    /// The opponent now wins material.
    #[non_exhaustive]
    Loses {
        /// The most valuable piece that is lost.
        role: Role,
        /// The most valuable one that is taken in return, if any.
        in_return: Option<Role>,
        /// The opponent's first move.
        reply: Move,
    },
    /// The best move won material, and this one does not.
    #[non_exhaustive]
    MissesMaterial {
        /// The most valuable piece that could be won.
        role: Role,
        /// The most valuable one that it would have cost, if any.
        in_return: Option<Role>,
    },
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AllowsMate { reply, moves } => {
                write!(f, "allows mate in {moves}, starting with {reply}")
            }
            Self::MissesMate { moves } => write!(f, "misses mate in {moves}"),
            Self::Stalemates => f.write_str("gives stalemate"),
            Self::Loses { role, reply, .. } => write!(f, "loses a {role} to {reply}"),
            Self::MissesMaterial { role, .. } => write!(f, "misses the win of a {role}"),
        }
    }
}

/// Why `played` is worse than `best`, as [`SearchBot`](super::SearchBot) valued them, if their lines
/// show a mate or a loss of material.
///
/// ```
/// use board_core::chess::{self, ChessGame, Fault, History, Role, SearchBot};
/// use board_core::common::{Evaluator, Game, Seat, Seed};
///
/// let game = ChessGame::from(History::new("4k3/8/3p4/8/8/5N2/P7/K7 w - - 0 1".parse()?));
/// let (view, played) = (game.view(Seat::FIRST), "f3e5".parse()?);
/// let values = SearchBot::default().evaluate_played(view, &played, &mut Seed::new(0).chance());
/// let fault = chess::fault(view, values.of(&played).unwrap(), values.best().unwrap());
/// assert!(matches!(fault, Some(Fault::Loses { role: Role::Knight, .. })));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn fault(
    view: View<'_>,
    played: &ActionValue<Action>,
    best: &ActionValue<Action>,
) -> Option<Fault> {
    let (position, fall) = (view.position(), best.score()? - played.score()?);
    if fall <= 0.0 {
        return None;
    }
    if position.after(moves(played).next()?).ok()?.ending() == Some(Ending::Stalemate) {
        return Some(Fault::Stalemates);
    }
    let reply = moves(played).nth(1);
    match (Evaluation::of_value(played)?, Evaluation::of_value(best)?) {
        (Evaluation::Mate(1..), _) | (_, Evaluation::Mate(..0)) => return None,
        (Evaluation::Mate(moves), _) => {
            return Some(Fault::AllowsMate { reply: reply?, moves: moves.unsigned_abs() });
        }
        (_, Evaluation::Mate(moves)) => {
            return Some(Fault::MissesMate { moves: moves.unsigned_abs() });
        }
        _ => {}
    }
    let [soon, later] = HORIZONS.map(|plies| {
        let [trade, best_trade] = [played, best].map(|value| Trade::along(position, value, plies));
        let (trade, best_trade) = (trade?, best_trade?);
        let shortfall = best_trade.pawns() - trade.pawns();
        if shortfall < 1 || fall < LEAST_FALL * f64::from(shortfall) {
            None
        } else if -trade.pawns() >= best_trade.pawns() {
            Some(Fault::Loses { role: trade.lost()?, in_return: trade.won(), reply: reply? })
        } else {
            Some(Fault::MissesMaterial { role: best_trade.won()?, in_return: best_trade.lost() })
        }
    });
    soon.filter(|soon| later.is_some_and(|later| discriminant(soon) == discriminant(&later)))
}

fn moves(value: &ActionValue<Action>) -> impl Iterator<Item = Move> {
    iter::once(value.action()).chain(value.line()).map_while(|action| match *action {
        Action::Move(mv) => Some(mv),
        _ => None,
    })
}

/// By role, how many more pieces the mover takes than loses.
struct Trade([i32; 6]);

impl Trade {
    fn along(start: &Position, value: &ActionValue<Action>, plies: usize) -> Option<Self> {
        let (mut position, mut last, mut promotes) = (*start, None, false);
        for (ply, mv) in moves(value).enumerate() {
            let is_forcing = position.is_check() || position.captures(mv).is_some();
            if ply >= plies && !is_forcing || position.play(mv).is_err() {
                break;
            }
            (last, promotes) = (Some(mv.to()), promotes || mv.promotion().is_some());
        }
        // A line may stop in the middle of an exchange.
        while let Some(mv) = (position.legal_moves().into_iter())
            .filter(|&mv| Some(mv.to()) == last && gains(&position, mv, 1))
            .min_by_key(|mv| position.board().role_on(mv.from()))
        {
            position.make(mv);
        }
        let lead = |position: &Position, role: Role| {
            let count = |color| position.board().by_piece(role.of(color)).len() as i32;
            count(start.turn()) - count(!start.turn())
        };
        let mut net = Role::ALL.map(|role| lead(&position, role) - lead(start, role));
        // A knight for a bishop is an even trade.
        let [_, knights, bishops, ..] = &mut net;
        while *knights * *bishops < 0 {
            (*knights, *bishops) = (*knights - knights.signum(), *bishops - bishops.signum());
        }
        // A pawn that is promoted changes the count of queens without any being taken.
        (!promotes).then_some(Self(net))
    }

    fn pawns(&self) -> i32 {
        iter::zip(self.0, [1, 3, 3, 5, 9]).map(|(count, worth)| count * worth).sum()
    }

    fn won(&self) -> Option<Role> {
        Role::ALL.into_iter().rfind(|&role| self.0[role as usize] > 0)
    }

    fn lost(&self) -> Option<Role> {
        Role::ALL.into_iter().rfind(|&role| self.0[role as usize] < 0)
    }
}
