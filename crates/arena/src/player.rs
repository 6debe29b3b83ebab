use std::{fmt, sync::Arc};

use common::{Bot, Game, Rng, Seat};

use crate::{
    forfeit::{Forfeit, ForfeitCause},
    matches::Match,
};

/// A player that can fail, such as another program. A player that cannot fail is a [`Bot`].
///
/// It is handed the whole match, and is trusted to pass on only what its seat may know.
pub trait Player<G: Game>: Send {
    /// Gets ready to play `seat` in this match, as by starting a program. A run calls this before
    /// each game. A failure is not a forfeit: the run ends with an error.
    fn prepare(&mut self, played: &Match<G>, seat: Seat) -> Result<(), Forfeit> {
        let _ = (played, seat);
        Ok(())
    }

    /// Chooses the action of `seat`, or forfeits.
    fn act(&mut self, played: &Match<G>, seat: Seat) -> Result<G::Action, Forfeit>;

    /// Like [`act`](Self::act), for play on a clock. `stop` returns true once the player's
    /// [allowance](Match::allowance) is spent.
    fn act_until(
        &mut self,
        played: &Match<G>,
        seat: Seat,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<G::Action, Forfeit> {
        let _ = stop;
        self.act(played, seat)
    }

    /// How far ahead the player judged itself to be when it chose its last action, in the game's
    /// unit, such as centipawns. [Adjudication](crate::Adjudication) goes by this.
    fn score(&self) -> Option<f64> {
        None
    }

    /// Called when the match has ended. The player may be seated again in another.
    fn finish(&mut self, played: &Match<G>, seat: Seat) {
        let _ = (played, seat);
    }
}

/// Chooses an action and applies it in one indirect call, so that the two are compiled together.
pub(crate) trait TakeTurn<G: Game>: Player<G> {
    fn take_turn(&mut self, played: &mut Match<G>, seat: Seat);
}

impl<G: Game, P: Player<G>> TakeTurn<G> for P {
    fn take_turn(&mut self, played: &mut Match<G>, seat: Seat) {
        let choice = self.act(played, seat);
        played.apply_or_forfeit(seat, choice);
    }
}

/// A name, and a way to make the player that bears it. Each thread of a simulation makes its own.
#[derive(Clone)]
pub struct Entrant<G: Game> {
    name: String,
    /// `None` for the random bot, which a simulation can play with no lineup.
    make: Option<Arc<MakePlayer<G>>>,
}

type MakePlayer<G> = dyn Fn() -> Box<dyn TakeTurn<G>> + Send + Sync;

impl<G: Game> Entrant<G> {
    /// [`RandomBot`](common::RandomBot), named `bot:random`.
    pub fn random() -> Self {
        Self { name: "bot:random".to_owned(), make: None }
    }

    /// A bot. It gets its seat's view, and its seat's random numbers from the match's seed.
    pub fn bot(name: impl Into<String>, bot: impl Bot<G> + Clone + Send + Sync + 'static) -> Self {
        Self::player(name, move || Seated(bot.clone()))
    }

    /// A closure as a bot.
    ///
    /// ```
    /// use beetle_core::BeetleGame;
    /// use parlor_arena::{Entrant, common::View};
    ///
    /// let last = Entrant::<BeetleGame>::from_fn("last", |view, _rng| view.legal_actions()?.pop());
    /// ```
    pub fn from_fn<F>(name: impl Into<String>, choose: F) -> Self
    where
        F: FnMut(G::View<'_>, &mut Rng) -> Option<G::Action> + Clone + Send + Sync + 'static,
    {
        Self::bot(name, Closure(choose))
    }

    /// A player that can fail.
    pub fn player<P: Player<G> + 'static>(
        name: impl Into<String>,
        make: impl Fn() -> P + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.into(), make: Some(Arc::new(move || Box::new(make()))) }
    }

    /// The name in summaries and records.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn is_random(&self) -> bool {
        self.make.is_none()
    }

    /// `None` for the random bot.
    pub(crate) fn make(&self) -> Option<Box<dyn TakeTurn<G>>> {
        self.make.as_ref().map(|make| make())
    }
}

impl<G: Game> fmt::Debug for Entrant<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Entrant").field(&self.name).finish()
    }
}

/// A bot as a player.
struct Seated<B>(B);

impl<G: Game, B: Bot<G> + Send> Player<G> for Seated<B> {
    #[inline(always)]
    fn act(&mut self, played: &Match<G>, seat: Seat) -> Result<G::Action, Forfeit> {
        let action = self.0.choose(played.game().view(seat), &mut played.stream(seat));
        action.ok_or_else(no_answer)
    }

    fn act_until(
        &mut self,
        played: &Match<G>,
        seat: Seat,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<G::Action, Forfeit> {
        let action = self.0.choose_until(played.game().view(seat), &mut played.stream(seat), stop);
        action.ok_or_else(no_answer)
    }
}

#[cold]
pub(crate) fn no_answer() -> Forfeit {
    Forfeit::new(ForfeitCause::Silent, "")
}

#[derive(Clone)]
struct Closure<F>(F);

impl<G: Game, F: FnMut(G::View<'_>, &mut Rng) -> Option<G::Action>> Bot<G> for Closure<F> {
    #[inline]
    fn choose(&mut self, view: G::View<'_>, rng: &mut Rng) -> Option<G::Action> {
        (self.0)(view, rng)
    }
}
