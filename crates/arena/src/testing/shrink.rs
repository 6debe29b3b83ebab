//! Makes a failing game shorter. The seed and the config stay, so every candidate is a real game.

use common::{Game, Turn, View};

use crate::matches::{Match, Ply};

/// The most actions that shrinking may replay in all.
const BUDGET: usize = 500_000;

/// Says what is wrong with a match as it stands, if anything.
pub(super) type Complain<'a, G> = &'a dyn Fn(&Match<G>) -> Option<String>;

/// A match that ends at its first failure.
pub(super) struct Failure<G: Game> {
    pub played: Match<G>,
    pub complaint: String,
}

pub(super) fn first_failure<G: Game>(
    whole: &Match<G>,
    complain: Complain<'_, G>,
) -> Option<Failure<G>> {
    let mut shrinker = Shrinker { complain, budget: usize::MAX };
    let start = whole.at(0);
    if let Some(complaint) = complain(&start) {
        return Some(Failure { played: start, complaint });
    }
    shrinker.replay(start, whole.history(), usize::MAX)
}

pub(super) fn shrink<G: Game>(mut failure: Failure<G>, complain: Complain<'_, G>) -> Failure<G> {
    let mut shrinker = Shrinker { complain, budget: BUDGET };
    while let Some(shorter) = shrinker.shorter(&failure.played) {
        failure = shorter;
    }
    failure
}

struct Shrinker<'a, G: Game> {
    complain: Complain<'a, G>,
    budget: usize,
}

impl<G: Game> Shrinker<'_, G> {
    /// A shorter failing game, if one is found. The cheapest ways are tried first.
    fn shorter(&mut self, failing: &Match<G>) -> Option<Failure<G>> {
        (self.without_a_stretch(failing))
            .or_else(|| self.with_another_action(failing))
            .or_else(|| self.without_two(failing))
    }

    fn without_a_stretch(&mut self, failing: &Match<G>) -> Option<Failure<G>> {
        let plies = failing.history();
        // Remove halves, quarters and so on, then every short stretch, such as a round of turns.
        let long = (1..usize::BITS).map(|halvings| plies.len() >> halvings).filter(|&len| len > 8);
        let long =
            long.flat_map(|len| (0..plies.len() - len).step_by(len).map(move |at| (at, len)));
        let short = (1..=8)
            .rev()
            .flat_map(|len| (0..plies.len().saturating_sub(len)).map(move |at| (at, len)));
        long.chain(short).find_map(|(at, len)| self.try_from(failing, at, &plies[at + len..]))
    }

    /// Replaces one action or puts another before it, which may make later ones needless.
    fn with_another_action(&mut self, failing: &Match<G>) -> Option<Failure<G>> {
        let plies = failing.history();
        (0..plies.len()).find_map(|at| {
            self.spend(at)?;
            let seat = plies[at].seat;
            let actions = failing.at(at).game().view(seat).legal_actions()?;
            actions.into_iter().filter(|action| *action != plies[at].action).find_map(|action| {
                let other = [Ply { seat, action }];
                (at..plies.len().min(at + 3)).find_map(|rest| {
                    self.try_from(failing, at, other.iter().chain(&plies[rest + 1..]))
                })
            })
        })
    }

    /// Leaves out an action of each of two players, or a move and the one that takes it back.
    fn without_two(&mut self, failing: &Match<G>) -> Option<Failure<G>> {
        let plies = failing.history();
        let places = (0..plies.len()).flat_map(|a| (a + 2..plies.len()).map(move |b| (a, b)));
        places.take(self.budget).find_map(|(a, b)| {
            self.try_from(failing, a, plies[a + 1..b].iter().chain(&plies[b + 1..]))
        })
    }

    /// Whether the first `kept` actions and then `rest` fail in fewer actions than `failing`.
    fn try_from<'p>(
        &mut self,
        failing: &Match<G>,
        kept: usize,
        rest: impl IntoIterator<Item = &'p Ply<G::Action>>,
    ) -> Option<Failure<G>> {
        self.spend(kept)?;
        self.replay(failing.at(kept), rest, failing.history().len() - 1)
    }

    /// Gives each action to whoever has the turn, and skips those that are refused.
    fn replay<'p>(
        &mut self,
        mut played: Match<G>,
        plies: impl IntoIterator<Item = &'p Ply<G::Action>>,
        most: usize,
    ) -> Option<Failure<G>> {
        for ply in plies {
            self.spend(1).filter(|()| played.history().len() < most)?;
            let seat = match played.turn() {
                Turn::Seat(seat) => seat,
                Turn::Race(_) => ply.seat,
                Turn::Over => return None,
            };
            if played.apply(seat, ply.action.clone()).is_ok()
                && let Some(complaint) = (self.complain)(&played)
            {
                return Some(Failure { played, complaint });
            }
        }
        None
    }

    fn spend(&mut self, actions: usize) -> Option<()> {
        self.budget = self.budget.saturating_sub(actions);
        (self.budget > 0).then_some(())
    }
}
