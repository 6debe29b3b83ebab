//! The value of every step.

use alloc::vec::Vec;

use common::{ActionValue, ActionValues, Evaluator, Rng, Seed};

use super::{Effort, SearchBot, chance::Prospects, line::Line};
use crate::{
    action::Action,
    escape::{self, HORIZON},
    game::PacmanGame,
    rules::Stage,
    view::View,
};

/// The fewest guesses that a step's value and its error rest on.
const FEWEST_GUESSES: u64 = 8;

/// A value estimates the chance that a fair player goes on to win, or in an endless game to last
/// another round of the mazes. It is not the bot's own chance, which is nearly always 1.
impl Evaluator<PacmanGame> for SearchBot {
    fn evaluate(&mut self, view: View<'_>, rng: &mut Rng) -> ActionValues<Action> {
        if !view.may_act() {
            return ActionValues::default();
        }
        let (effort, prospects) = (Effort::within(self.nodes, view.board), Prospects::new(view));
        self.find_food(view, effort.depth + 1);
        let guesses: Vec<_> =
            (0..effort.guesses.max(FEWEST_GUESSES)).map(|_| Seed::new(rng.next_u64())).collect();
        let count = guesses.len() as f64;

        let weigh = |step| {
            let (mut worth, mut sum, mut squares) = (0.0, 0.0, 0.0);
            for guess in &guesses {
                let mut line = Line::new(view.board.clone());
                line.whims = guess.chance();
                line.play(view.stage, step, 1.0, &self.food);
                let (promise, mut chance) = self.best_sequel(view.stage, &line, effort, &prospects);
                // A narrow beam can drop the one line that gets away, for want of pellets on it.
                if chance < prospects.chance_now()
                    && escape::ticks_unhurt(view, step, &guess.chance()) == HORIZON
                {
                    chance = prospects.chance_now();
                }
                worth += promise;
                sum += chance;
                squares += chance * chance;
            }
            let mean = sum / count;
            let variance = (squares / count - mean * mean).max(0.0);
            (worth, ActionValue::new(step, mean).with_error(libm::sqrt(variance / (count - 1.0))))
        };
        // Where the chances are equal, as when the last pellet is sure, the worthier step comes first.
        let mut weighed: Vec<_> = view.actions().map(weigh).collect();
        weighed.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        weighed.into_iter().map(|(_, value)| value).collect()
    }
}

impl SearchBot {
    /// The worth and the chance of the best way on from `line`. A beam never turns back, so each
    /// next step gets its own: a step that can still be taken back is not judged as if it could not.
    fn best_sequel(
        &mut self,
        stage: Stage<'_>,
        line: &Line,
        effort: Effort,
        prospects: &Prospects,
    ) -> (f32, f64) {
        let chance = |line: &Line| prospects.chance_after(line);
        let goes_on = !line.board.is_cleared() && !line.board.is_lost();
        let steps = line.board.actions(stage.maze).filter(|_| goes_on);
        let sequels = steps.map(|step| self.best_line(stage, line, step, effort, chance));
        sequels
            .max_by(|(one, _), (other, _)| one.total_cmp(other))
            .unwrap_or((line.promise, chance(line)))
    }
}
