use std::{sync::Mutex, time::Duration};

use arena::Forfeit;
use board_core::chess::{Action, ChessGame, Evaluation, History, Move, View};

use super::link::{Answer, Link};
use crate::{
    engine::Engine,
    error::bad_answer,
    evaluator::{Analyse, Found},
    program::lock,
};

/// The nodes searched in a position, by level.
pub const NODES: [u64; 8] = [1_000, 5_000, 15_000, 40_000, 100_000, 300_000, 1_000_000, 3_000_000];

/// A search may take the timeout plus one second for this many nodes. A slower engine has stalled.
const SLOWEST_SPEED: u64 = 20_000;

/// The options set for analysis: book moves have no score, and several threads vary the result.
const DEFAULTS: [(&str, &str); 3] =
    [("OwnBook", "false"), ("Threads", "1"), ("UCI_AnalyseMode", "true")];

const DRAW: Evaluation = Evaluation::Centipawns(0);

/// What a position is worth to the side to move, and the best play from it.
type Line = (Evaluation, Vec<Move>);

pub struct Analyst {
    engine: Engine,
    /// The programs that no thread is using.
    idle: Mutex<Vec<Link>>,
}

impl Analyst {
    pub fn new(engine: &Engine) -> Self {
        Self { engine: engine.clone(), idle: Mutex::default() }
    }

    /// The best line of a game that is not over. It has at least one move.
    fn search(&self, game: &History, nodes: u64) -> Result<Line, Forfeit> {
        let idle = lock(&self.idle).pop();
        let mut link = idle.map_or_else(|| Link::start(&self.engine, &DEFAULTS), Ok)?;
        // What an engine remembers of other searches would change this one's result.
        link.new_game(game.position().variant())?;
        let time = self.engine.timeout + Duration::from_secs(nodes / SLOWEST_SPEED);
        let Answer { best, analysis } = link.search(game, &format!("go nodes {nodes}"), time)?;
        lock(&self.idle).push(link);
        match analysis {
            Some((score, line)) if line.is_empty() => Ok((score, vec![best])),
            Some(found) => Ok(found),
            // Some engines play a forced move without a search.
            None if game.position().legal_moves().len() == 1 => self.line_of(best, game, nodes),
            None => Err(bad_answer(&format!("bestmove {best} came with no score"))),
        }
    }

    /// The line that starts with `mv`.
    fn line_of(&self, mv: Move, game: &History, nodes: u64) -> Result<Line, Forfeit> {
        let mut next = game.clone();
        next.play(mv).map_err(|error| bad_answer(&format!("{mv}: {error}")))?;
        if next.ending().is_some() {
            let is_mate = next.position().is_check() && next.position().legal_moves().is_empty();
            return Ok((if is_mate { Evaluation::Mate(1) } else { DRAW }, vec![mv]));
        }
        let (reply, line) = self.search(&next, nodes)?;
        let score = match reply {
            _ if prefers_claim(&next, reply) => return Ok((DRAW, vec![mv])),
            // The opponent is mated in n moves, which is a mate in n + 1 counting `mv`.
            Evaluation::Mate(moves @ ..0) => Evaluation::Mate(1_i32.saturating_sub(moves)),
            _ => -reply,
        };
        Ok((score, [mv].into_iter().chain(line).collect()))
    }
}

/// Whether the side to move can claim a draw, and would do no better by playing on.
fn prefers_claim(game: &History, score: Evaluation) -> bool {
    game.claimable_draw().is_some() && score.chance() <= 0.5
}

impl Analyse<ChessGame> for Analyst {
    fn start(&self) -> Result<(), Forfeit> {
        Link::start(&self.engine, &DEFAULTS).map(|link| lock(&self.idle).push(link))
    }

    fn best(&self, view: &View<'_>, nodes: u64) -> Found<ChessGame> {
        if !view.may_act() {
            return Ok(None);
        }
        match self.search(view.history(), nodes)? {
            (score, _) if prefers_claim(view.history(), score) => {
                self.value_of(view, &Action::Claim, nodes)
            }
            line => Ok(action_value(line)),
        }
    }

    fn value_of(&self, view: &View<'_>, action: &Action, nodes: u64) -> Found<ChessGame> {
        match *action {
            Action::Move(mv) => self.line_of(mv, view.history(), nodes).map(action_value),
            _ => Ok(Some(DRAW.to_value(Action::Claim))),
        }
    }
}

fn action_value((score, line): Line) -> Option<common::ActionValue<Action>> {
    let mut actions = line.into_iter().map(Action::Move);
    Some(score.to_value(actions.next()?).with_line(actions))
}
