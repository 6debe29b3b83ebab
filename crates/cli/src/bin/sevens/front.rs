//! How Sevens is seated and worded.

use arena::Entrant;
use cli::{
    BotKind, Front, Hint, Mistake, NoFlags, Remark, Result, Scene, Setup, Step, say,
    style::{self, STRONG},
    words,
};
use common::{Seat, Seed};
use sevens_core::{Action, ActionError, Event, GreedyBot, SearchBot, SevensGame};

use crate::{cards, hint, options::Options, picture, sheet};

pub struct SevensFront;

impl Front for SevensFront {
    type Game = SevensGame;
    type Options = Options;
    type Flags = NoFlags;

    const COMMAND: &'static str = "sevens";
    const ALIASES: &'static [(&'static str, &'static str)] =
        &[("分数", "scores"), ("分數", "scores")];
    const HAS_SECRETS: bool = true;

    fn setup(options: &Options, seats: Option<usize>, _: Seed) -> Result<Setup<SevensGame>> {
        options.config(seats).map(Setup::new)
    }

    fn bot(kind: BotKind) -> Option<Entrant<SevensGame>> {
        let search = match kind {
            BotKind::Random => return Some(Entrant::random()),
            BotKind::Greedy => return Some(Entrant::bot(kind.to_string(), GreedyBot)),
            BotKind::Search(effort) => effort.bot(SearchBot::with_nodes, SearchBot::at_level),
        };
        Some(Entrant::bot(kind.to_string(), search))
    }

    fn draw(scene: Scene<'_, SevensGame>, viewer: Seat) -> String {
        picture::draw(scene, viewer)
    }

    fn tell(scene: Scene<'_, SevensGame>, step: &Step<SevensGame>) -> Vec<String> {
        let tell = |event: &Event| match *event {
            Event::Played { seat, card, .. } => {
                Some(say!("sevens-plays", name = scene.name(seat), card = cards::painted(card)))
            }
            Event::Covered { seat, .. } => Some(say!("sevens-covers", name = scene.name(seat))),
            Event::Passed { seat, .. } => Some(say!("sevens-passes", name = scene.name(seat))),
            // The last deal's results are part of the final picture.
            Event::DealEnded { deal, .. } if !scene.is_over() => {
                let heading = style::paint(STRONG, say!("sevens-deal-ends", deal = deal));
                Some(format!("\n{heading}\n{}\n", sheet::results(scene)))
            }
            _ => None,
        };
        step.events.iter().filter_map(tell).collect()
    }

    fn explain(_: Scene<'_, SevensGame>, _: Seat, error: &ActionError) -> String {
        match *error {
            ActionError::NotYourTurn => say!("sevens-not-your-turn"),
            ActionError::NotInHand(card) => say!("sevens-not-in-hand", card = cards::name(card)),
            ActionError::MustOpen => say!("sevens-must-open"),
            ActionError::NotPlayable { card, after } => {
                say!("sevens-not-playable", card = cards::name(card), after = cards::name(after))
            }
            ActionError::MustPlay(playable) => {
                say!("sevens-must-play", cards = words::list(playable.iter().map(cards::name)))
            }
            ActionError::MustCover => say!("sevens-must-cover"),
            ActionError::MustPass => say!("sevens-must-pass"),
            _ => say!("sevens-unreadable"),
        }
    }

    fn hint(scene: Scene<'_, SevensGame>, seat: Seat, _: usize) -> Hint<SevensGame> {
        hint::hint(scene, seat)
    }

    fn notate(_: &SevensGame, action: &Action) -> Option<String> {
        Some(match *action {
            Action::Play(card) => say!("sevens-action-play", card = cards::typed(card)),
            Action::Cover(card) => say!("sevens-action-cover", card = cards::typed(card)),
            _ => say!("sevens-action-pass"),
        })
    }

    fn command(
        scene: Scene<'_, SevensGame>,
        word: &str,
        rest: &str,
    ) -> Option<Result<Remark, Mistake>> {
        matches!((word, rest), ("scores" | "score", "")).then(|| Ok(sheet::whole(scene)))
    }
}
