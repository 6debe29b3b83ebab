//! How Beetle is set up and worded.

use arena::Entrant;
use beetle_core::{Action, ActionError, BeetleGame, Config, Dice, Event, Part};
use cli::{
    BotKind, Exact, Failure, Front, Hint, NoFlags, Result, Scene, Setup, Step, say,
    style::{self, FAINT, GOOD},
    words,
};
use common::{Game, Seat, Seed, Turn};

use crate::picture;

#[derive(clap::Args)]
pub struct Options {
    /// Roll a real die, and type what it shows
    #[arg(long)]
    own_dice: bool,
}

pub struct BeetleFront;

impl Front for BeetleFront {
    type Game = BeetleGame;
    type Options = Options;
    type Flags = NoFlags;

    const COMMAND: &'static str = "beetle";
    const OPPONENT: BotKind = BotKind::Random;
    const ALIASES: &'static [(&'static str, &'static str)] =
        &[("掷", "roll"), ("擲", "roll"), ("掷骰子", "roll"), ("擲骰子", "roll")];
    const ENTER: Option<&'static str> = Some("roll");

    fn setup(options: &Options, seats: Option<usize>, _: Seed) -> Result<Setup<BeetleGame>> {
        let dice = if options.own_dice { Dice::Own } else { Dice::Seeded };
        let config = Config::default().with_dice(dice);
        let players = check_players(seats.unwrap_or(config.players()))?;
        Ok(Setup::new(config.with_players(players)))
    }

    fn bot(kind: BotKind) -> Option<Entrant<BeetleGame>> {
        (kind == BotKind::Random).then(Entrant::random)
    }

    fn draw(scene: Scene<'_, BeetleGame>, viewer: Seat) -> String {
        let table = picture::table(scene, viewer);
        let Turn::Seat(roller) = scene.played.turn() else { return table };
        let wanted = say!("beetle-wants", name = scene.name(roller), parts = wanted(scene, roller));
        let how = match scene.played.config().dice() {
            Dice::Own => say!("beetle-type-face"),
            _ => say!("beetle-press-enter"),
        };
        format!("{table}\n{}", style::wrap(&format!("{wanted} {}", style::paint(FAINT, how))))
    }

    fn tell(scene: Scene<'_, BeetleGame>, step: &Step<BeetleGame>) -> Vec<String> {
        let tell = |event: &Event| {
            let Event::Rolled { seat, face, added, .. } = *event else { return None };
            let (name, part) = (scene.name(seat), Part::of(face));
            let beetle = step.before.beetles()[seat.index()];
            let what = match part.needs().filter(|&needed| beetle.count(needed) == 0) {
                _ if added.is_some() => style::paint(GOOD, say!("beetle-adds", part = word(part))),
                Some(needed) => say!("beetle-too-soon", part = word(part), needed = word(needed)),
                None => say!(format!("beetle-enough-{}", face)),
            };
            Some(say!("beetle-rolls", name = name, face = face, what = what))
        };
        step.events.iter().filter_map(tell).collect()
    }

    fn explain(_: Scene<'_, BeetleGame>, _: Seat, error: &ActionError) -> String {
        match error {
            ActionError::NoSuchFace => say!("beetle-no-such-face"),
            ActionError::SeededDie => say!("beetle-seeded-die"),
            ActionError::FaceNeeded => say!("beetle-type-face"),
            _ => say!("beetle-unreadable"),
        }
    }

    fn hint(scene: Scene<'_, BeetleGame>, seat: Seat, _: usize) -> Hint<BeetleGame> {
        let chance = picture::percent(scene.game().odds().win_chances()[seat.index()]);
        Hint {
            text: say!("beetle-hint", parts = wanted(scene, seat), chance = chance),
            action: None,
        }
    }

    fn recount(before: &BeetleGame, action: &Action) -> Option<String> {
        let Turn::Seat(seat) = before.turn() else { return None };
        let [Event::Rolled { face, .. }] = before.clone().apply(seat, *action).ok()? else {
            return None;
        };
        Some(face.to_string())
    }

    fn exact(config: &Config) -> Option<Exact> {
        let odds = BeetleGame::new(config, Seed::default()).ok()?.odds();
        Some(Exact {
            win_chances: odds.win_chances().to_vec(),
            mean_actions: odds.expected_rolls(),
        })
    }
}

pub fn check_players(players: usize) -> Result<usize> {
    match players {
        1..=Config::MAX_PLAYERS => Ok(players),
        _ => Err(Failure::Usage(say!("beetle-players", most = Config::MAX_PLAYERS))),
    }
}

fn word(part: Part) -> String {
    say!(format!("beetle-part-{}", part.die()))
}

/// The rolls that would add to the beetle of `seat`.
fn wanted(scene: Scene<'_, BeetleGame>, seat: Seat) -> String {
    let beetle = scene.game().beetles()[seat.index()];
    let parts = Part::ALL.into_iter().filter(|&part| beetle.can_add(part));
    words::list(parts.map(|part| say!(format!("beetle-face-{}", part.die()))))
}
