//! Works out why a move was bad, by comparing its line with the best move's.

use alloc::{string::String, vec::Vec};

use common::ActionValue;

use super::{
    fault::{Fault, Gain, Material},
    line::Line,
    material::{Capture, best_capture, exchange, only_in, taken_by, total, without_trades, worth},
    tactic,
    weakness::{Weakness, threatens_mate},
};
use crate::chess::{
    ending::Ending,
    game::{Action, View},
    history::History,
    piece::{Color, Role},
    search::Evaluation,
    square::Square,
};

/// The plies after which material is counted. The earliest count that explains the error is used.
const HORIZONS: [usize; 5] = [2, 4, 6, 8, 10];
/// Only this many plies of a line can give a reason. What happens later is too uncertain.
const TRUSTED_PLIES: usize = 11;
/// If the evaluation falls by this many centipawns, a draw is given as the reason however late.
const CLEAR_FALL: i32 = 300;
/// Material counts as won only if it is still won after each of these numbers of further plies.
const LASTING_PLIES: [usize; 3] = [0, 2, 4];
/// The evaluation must fall by this many centipawns for each pawn's worth that is said to be lost.
const LEAST_FALL: i32 = 35;
/// Each pawn's worth of material explains a fall in the evaluation of at most this many centipawns.
const MOST_FALL: i32 = 450;
/// The centipawns beyond which a side is simply winning.
const WINNING: i32 = 1000;
/// An evaluation within this many centipawns of zero may be a forced draw.
const DRAWN: i32 = 10;
/// A player is expected to see a mate in this many moves or fewer.
const SHORT_MATE: u32 = 3;
/// The fewest plies of a line that are shown.
const SHOWN_PLIES: usize = 4;

/// A fault, and how many plies of each line it takes to show it.
pub(super) struct Finding {
    pub fault: Fault,
    played_plies: usize,
    best_plies: usize,
}

/// The lines of the move played and of the best move.
pub(super) struct Comparison<'a> {
    history: &'a History,
    played: Line,
    best: Line,
    /// The mover's evaluation after the move played, and after the best move.
    played_score: Evaluation,
    best_score: Evaluation,
}

impl<'a> Comparison<'a> {
    /// Gives `None` unless the best action has the higher score.
    pub fn new(
        view: View<'a>,
        played: &ActionValue<Action>,
        best: &ActionValue<Action>,
    ) -> Option<Self> {
        (best.score()? > played.score()? && best.action() != played.action()).then_some(())?;
        Some(Self {
            history: view.history(),
            played: Some(Line::new(view.position(), played)).filter(|line| line.len() > 0)?,
            best: Line::new(view.position(), best),
            played_score: Evaluation::of_value(played)?,
            best_score: Evaluation::of_value(best)?,
        })
    }

    /// The plainest difference between the lines, if there is one.
    pub fn finding(&self) -> Option<Finding> {
        let mate = self.allowed_mate().or_else(|| self.missed_mate());
        let (short_mate, long_mate) = match mate {
            Some(found) if is_short_mate(&found.fault) => (Some(found), None),
            found => (None, found),
        };
        let (loss, missed_material) = match self.material() {
            Some(found) if matches!(found.fault, Fault::Allows(_)) => (Some(found), None),
            found => (None, found),
        };
        let is_piece_lost = loss.as_ref().is_some_and(|found| self.gives_a_piece_away(found));
        let long_mate = long_mate.filter(|_| !is_piece_lost);
        let stalemate = self.allowed_draw().filter(|found| found.played_plies == 1);
        (stalemate.or(short_mate).or(long_mate).or(loss))
            .or_else(|| self.allowed_draw())
            .or_else(|| self.missed_draw())
            .or(missed_material)
            .or_else(|| self.mate_threat())
            .or_else(|| self.weakness())
    }

    /// Whether the move is an error however far ahead or behind its player is.
    pub fn is_oversight(&self) -> bool {
        let finding = self.finding();
        finding.is_some_and(|it| is_short_mate(&it.fault) || self.gives_a_piece_away(&it))
    }

    /// The better line and the replies to the move played, each cut to what shows the error.
    pub fn shown(&self) -> [Vec<Action>; 2] {
        let (played, best) = self.finding().map_or((0, 0), |it| (it.played_plies, it.best_plies));
        let shown = |line: &Line, needed: usize, skipped: usize| {
            let plies = without_quiet_end(line, line.settled(SHOWN_PLIES)).max(SHOWN_PLIES);
            let moves = line.moves().iter().take(needed.max(plies)).skip(skipped);
            moves.copied().map(Action::Move).collect()
        };
        [shown(&self.best, best, 0), shown(&self.played, played, 1)]
    }

    fn mover(&self) -> Color {
        self.played.mover()
    }

    /// How far the evaluation falls, in centipawns.
    fn fall(&self) -> i32 {
        centipawns(self.best_score) - centipawns(self.played_score)
    }

    fn allowed_mate(&self) -> Option<Finding> {
        let (Evaluation::Mate(..0), false) =
            (self.played_score, matches!(self.best_score, Evaluation::Mate(..0)))
        else {
            return None;
        };
        let moves = self.played.mate_by(!self.mover())?;
        let fault = Fault::Allows(Gain::Mate { first: self.played.san(1), moves });
        Some(Finding { fault, played_plies: self.played.len(), best_plies: 0 })
    }

    fn missed_mate(&self) -> Option<Finding> {
        let Evaluation::Mate(1..) = self.best_score else { return None };
        let moves = self.best.mate_by(self.mover())?;
        // A slower mate is no error, unless a short mate was missed: in one, or by a wide margin.
        if let Evaluation::Mate(slower @ 1..) = self.played_score
            && (moves > SHORT_MATE || moves > 1 && slower.unsigned_abs() <= moves + SHORT_MATE)
        {
            return None;
        }
        let fault = Fault::Misses(Gain::Mate { first: self.best.san(0), moves });
        Some(Finding { fault, played_plies: 0, best_plies: self.best.len() })
    }

    fn allowed_draw(&self) -> Option<Finding> {
        let (ending, plies) = self.draw_in(&self.played, self.played_score)?;
        let fault = Fault::Allows(Gain::Draw(ending));
        Some(Finding { fault, played_plies: plies, best_plies: 0 })
    }

    fn missed_draw(&self) -> Option<Finding> {
        let (ending, plies) = match self.best.len() {
            0 => (self.history.claimable_draw()?, 0),
            _ => self.draw_in(&self.best, self.best_score)?,
        };
        let fault = Fault::Misses(Gain::Draw(ending));
        Some(Finding { fault, played_plies: 0, best_plies: plies })
    }

    fn draw_in(&self, line: &Line, score: Evaluation) -> Option<(Ending, usize)> {
        (centipawns(score).abs() <= DRAWN && self.fall() > 2 * DRAWN).then_some(())?;
        let draw = line.draw(self.history);
        draw.filter(|&(_, plies)| plies <= TRUSTED_PLIES || self.fall() >= CLEAR_FALL)
    }

    /// A threat of mate that one side makes with its first two moves, in only one of the lines.
    fn mate_threat(&self) -> Option<Finding> {
        let threat = |line: &Line, first: usize| {
            let mut plies = [first, first + 2].into_iter().filter(|&ply| ply < line.len());
            plies.find(|&ply| threatens_mate(line.after(ply + 1)))
        };
        let fault = match [1, 0]
            .map(|first| (threat(&self.played, first), threat(&self.best, first)))
        {
            [(Some(ply), None), _] => Fault::Allows(Gain::MateThreat { by: self.played.san(ply) }),
            [_, (None, Some(ply))] => Fault::Misses(Gain::MateThreat { by: self.best.san(ply) }),
            _ => return None,
        };
        Some(Finding { fault, played_plies: 0, best_plies: 0 })
    }

    /// A weakness that arises at once in one line and stays, and that the other line does not have.
    fn weakness(&self) -> Option<Finding> {
        let [played_plies, best_plies] =
            [&self.played, &self.best].map(|it| it.settled(SHOWN_PLIES));
        if played_plies.min(best_plies) < SHOWN_PLIES
            || played_plies.max(best_plies) > TRUSTED_PLIES
        {
            return None;
        }
        // Where the lines differ in material, that is more likely to be the point.
        if self.gap(SHOWN_PLIES) != 0 {
            return None;
        }
        let mut likely = Weakness::ALL.into_iter().filter(|it| self.fall() <= it.most_fall());
        let fault = likely.find_map(|weakness| {
            let grows = |color, line: &Line| {
                [SHOWN_PLIES, 2 * SHOWN_PLIES].map(|plies| {
                    weakness.grows(color, line.after(0), line.after(line.settled(plies)))
                })
            };
            let is_only_in = |color, one, other| {
                grows(color, one) == [true; 2] && grows(color, other) == [false; 2]
            };
            if is_only_in(self.mover(), &self.played, &self.best) {
                Some(Fault::Allows(Gain::Weakness { weakness, first: self.played.san(1) }))
            } else {
                is_only_in(!self.mover(), &self.best, &self.played)
                    .then(|| Fault::Misses(Gain::Weakness { weakness, first: self.best.san(0) }))
            }
        })?;
        Some(Finding { fault, played_plies, best_plies })
    }

    /// How much more material the best line has than the one played, once the captures are over.
    fn gap(&self, horizon: usize) -> i32 {
        let gain = |line: &Line| line.gain(line.settled(horizon));
        gain(&self.best) - gain(&self.played)
    }

    /// The material won or lost between the lines, if it lasts and fits the fall in the evaluation.
    fn material(&self) -> Option<Finding> {
        let still_mates = matches!(self.played_score, Evaluation::Mate(1..=5));
        if still_mates || self.best.len() == 0 {
            return None;
        }
        let capped = |score| centipawns(score).clamp(-WINNING, WINNING);
        let to_explain = capped(self.best_score) - capped(self.played_score);
        let lasting = |horizon: usize| {
            let gap = self.gap(horizon);
            let least = LASTING_PLIES.map(|later| self.gap(horizon + later)).into_iter().min()?;
            let fits = self.fall() >= LEAST_FALL * gap && to_explain <= MOST_FALL * gap;
            (least > 0 && 2 * least >= gap && fits).then_some((horizon, gap))
        };
        let gaps: Vec<_> = HORIZONS.into_iter().filter_map(lasting).collect();
        // If a piece is lost soon after a pawn, give the piece as the reason.
        let (first, _) = *gaps.first()?;
        let soon = gaps.iter().filter(|&&(horizon, _)| horizon <= first + 4);
        let widest = soon.map(|&(_, gap)| gap).max()?;
        let mut enough = gaps.iter().filter(|&&(_, gap)| gap + 1 >= widest || 3 * gap > 2 * widest);
        enough.find_map(|&(horizon, _)| self.material_at(horizon))
    }

    fn material_at(&self, horizon: usize) -> Option<Finding> {
        let [played_plies, best_plies] =
            [&self.played, &self.best].map(|line| without_quiet_end(line, line.settled(horizon)));
        let (us, them) = (self.mover(), !self.mover());
        let found = |fault| {
            let plies = if matches!(fault, Fault::Allows(_)) { played_plies } else { best_plies };
            (plies <= TRUSTED_PLIES).then_some(Finding { fault, played_plies, best_plies })
        };

        let promotions = |color| {
            let played = self.played.lasting_promotion(color, played_plies);
            (played, self.best.lasting_promotion(color, best_plies))
        };
        if let (Some(ply), None) = promotions(them) {
            return found(Fault::Allows(Gain::Promotion { by: self.played.san(ply) }));
        } else if let (None, Some(ply)) = promotions(us) {
            return found(Fault::Misses(Gain::Promotion { by: self.best.san(ply) }));
        }

        let in_played = without_trades(self.played.captures(played_plies));
        let in_best = without_trades(self.best.captures(best_plies));
        let lost = only_in(in_played.clone(), &in_best);
        let missed = only_in(in_best, &in_played);
        let profit = |color: Color, captures: &[Capture]| {
            total(&taken_by(color, captures)) - total(&taken_by(!color, captures))
        };
        let (loss, missed_gain) = (profit(them, &lost), profit(us, &missed));
        // Nothing is "lost" in a line that comes out ahead, or "won" in one that comes out behind.
        let to_take_back = self.last_capture().map_or(0, |(_, role)| worth(role));
        let is_lost = loss > 0 && self.played.gain(played_plies) < to_take_back;
        let is_missed = missed_gain > 0 && self.best.gain(best_plies) > 0;
        let (allows, line, other, captures) = match (is_lost, is_missed) {
            (true, _) if loss >= missed_gain => (true, &self.played, &self.best, lost),
            (_, true) => (false, &self.best, &self.played, missed),
            // The better line gives up as much, but gets something for it.
            (true, false) => (true, &self.played, &self.best, in_played),
            (false, false) => return None,
        };
        let winner = if allows { them } else { us };
        // A pawn that falls to the same capture in both lines does not tell them apart.
        let main = *taken_by(winner, &captures).first()?;
        let other_plies = if allows { best_plies } else { played_plies };
        if main.role == Role::Pawn && other.captures(other_plies).iter().any(|it| it.mv == main.mv)
        {
            return None;
        }
        let gain = Gain::Material(self.describe(line, winner, &captures)?);
        found(if allows { Fault::Allows(gain) } else { Fault::Misses(gain) })
    }

    /// Where the opponent's last move captured, and what.
    fn last_capture(&self) -> Option<(Square, Role)> {
        let (position, mv) = self.history.plies().next_back()?;
        Some((mv.to(), position.captures(mv)?))
    }

    /// What `winner` wins by the `captures` of `line`, and how.
    fn describe(&self, line: &Line, winner: Color, captures: &[Capture]) -> Option<Material> {
        let (mut taken, given) = (taken_by(winner, captures), taken_by(!winner, captures));
        // Pawns are not worth a mention beside a piece that is won anyway.
        let pieces: Vec<_> = taken.iter().copied().filter(|it| it.role != Role::Pawn).collect();
        if total(&pieces) > total(&given) {
            taken = pieces;
        }
        let (main, first) = (*taken.first()?, usize::from(winner != self.mover()));
        let is_recapture = self.last_capture().is_some_and(|(square, role)| {
            main.ply == 0 && main.mv.to() == square && worth(role) >= worth(main.role)
        });
        let roles = |captures: &[Capture]| captures.iter().map(|capture| capture.role).collect();
        Some(Material {
            taken: roles(&taken),
            given: roles(&given),
            first: line.san(first),
            capture: (main.ply != first).then(|| line.san(main.ply)),
            tactic: tactic::behind(line, main.ply).map(|(tactic, ply)| (tactic, line.san(ply))),
            is_recapture,
            poisoned: poisoned(line, first),
        })
    }

    /// Whether the opponent's first reply takes a piece, for a pawn at most.
    fn gives_a_piece_away(&self, finding: &Finding) -> bool {
        let Fault::Allows(Gain::Material(material)) = &finding.fault else { return false };
        let in_return: i32 = material.given.iter().copied().map(worth).sum();
        material.capture.is_none() && material.taken[0] != Role::Pawn && in_return <= 1
    }
}

/// The capture of the piece that moves at `ply`, and what it would cost, if the line declines it.
fn poisoned(line: &Line, ply: usize) -> Option<(String, Role)> {
    let (position, square) = (line.after(ply + 1), line.moves()[ply].to());
    let declined = line.moves().get(ply + 1)?.to() != square;
    let taking = best_capture(position).filter(|mv| declined && mv.to() == square)?;
    let after = position.after(taking).ok()?;
    let punishment = best_capture(&after).filter(|mv| mv.to() != square)?;
    let costs_more = exchange(&after, punishment) > worth(position.captures(taking)?);
    costs_more.then_some((position.san(taking).ok()?, after.captures(punishment)?))
}

fn is_short_mate(fault: &Fault) -> bool {
    let (Fault::Allows(gain) | Fault::Misses(gain)) = fault;
    matches!(gain, Gain::Mate { moves, .. } if *moves <= SHORT_MATE)
}

/// How many of a line's first `plies` lead up to its last capture or promotion among them.
fn without_quiet_end(line: &Line, plies: usize) -> usize {
    (0..plies).rfind(|&ply| line.changes_material(ply)).map_or(0, |ply| ply + 1)
}

/// A mate counts as more than any lead, and a near one as more than a far one.
fn centipawns(evaluation: Evaluation) -> i32 {
    match evaluation {
        Evaluation::Centipawns(score) => score,
        Evaluation::Mate(moves) => moves.signum() * 40_000 - 50 * moves,
    }
}
