use std::{fmt, sync::Arc};

use common::{Bot, Game, RandomBot, Seat};

use crate::{Forfeit, ForfeitCause, Match};

/// Whatever takes a seat and can fail, such as another program. A pure player is a [`Bot`].
///
/// It is handed the whole match, and is trusted to pass on only what its seat may know.
pub trait Player<G: Game>: Send {
    /// Chooses the action of `seat`, or forfeits.
    fn act(&mut self, played: &Match<G>, seat: Seat) -> Result<G::Action, Forfeit>;

    /// Hears that the match has ended. The player may be seated again in another.
    fn finish(&mut self, played: &Match<G>, seat: Seat) {
        let _ = (played, seat);
    }
}

/// A name, and a way to make the player that bears it. Each thread of a simulation makes its own.
#[derive(Clone)]
pub struct Entrant<G: Game> {
    name: String,
    /// `None` for the random bot, which a simulation can play with no lineup.
    make: Option<Arc<MakePlayer<G>>>,
}

type MakePlayer<G> = dyn Fn() -> Box<dyn Player<G>> + Send + Sync;

impl<G: Game> Entrant<G> {
    /// [`RandomBot`], named `bot:random`.
    pub fn random() -> Self {
        Self { name: "bot:random".to_owned(), make: None }
    }

    /// A bot. It sees its seat's view and draws from its seat's stream.
    pub fn bot(name: impl Into<String>, bot: impl Bot<G> + Clone + Send + Sync + 'static) -> Self {
        Self::player(name, move || Seated(bot.clone()))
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

    pub(crate) fn make(&self) -> Box<dyn Player<G>> {
        match &self.make {
            Some(make) => make(),
            None => Box::new(Seated(RandomBot)),
        }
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
    fn act(&mut self, played: &Match<G>, seat: Seat) -> Result<G::Action, Forfeit> {
        let action = self.0.choose(played.game().view(seat), &mut played.stream(seat));
        action.ok_or_else(|| Forfeit::new(ForfeitCause::Silent, ""))
    }
}
