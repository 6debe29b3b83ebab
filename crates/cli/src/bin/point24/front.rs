//! How the race is set up and worded.

use std::time::Duration;

use arena::Entrant;
use cli::{
    BotKind, Effort, Failure, Front, Hint, Mistake, NoFlags, Remark, Result, Scene, Setup, Step,
    say,
    style::{self, BAD, FAINT, GOOD},
    words,
};
use common::{Game, Outcome, Seat, Seed};
use point24_core::{
    Action, ActionError, Answer, Config, ConfigError, Event, Expression, Hand, Point24Game,
    SearchBot, hint, solve,
};

use crate::{args::Options, explain::Working, picture, wording};

pub struct Point24Front;

impl Front for Point24Front {
    type Game = Point24Game;
    type Options = Options;
    type Flags = NoFlags;

    const COMMAND: &'static str = "point24";
    const SIMULATED: BotKind = BotKind::Search(Effort::Usual);
    const ALIASES: &'static [(&'static str, &'static str)] = &[
        ("跳过", "skip"),
        ("跳過", "skip"),
        ("过", "skip"),
        ("過", "skip"),
        ("讲解", "explain"),
        ("講解", "explain"),
        ("等待", "wait"),
    ];

    fn setup(options: &Options, seats: Option<usize>, seed: Seed) -> Result<Setup<Point24Game>> {
        let config = options.config()?.with_players(seats.unwrap_or(1));
        let Err(error) = Point24Game::new(&config, seed) else { return Ok(Setup::new(config)) };
        Err(Failure::Usage(match error {
            ConfigError::Players(_) => say!("point24-players", most = Config::MAX_PLAYERS),
            ConfigError::Rounds(_) => say!("point24-rounds", most = Config::MAX_ROUNDS),
            ConfigError::NoSuchHand { target } => say!("point24-no-such-hand", target = target),
            other => other.to_string(),
        }))
    }

    fn bot(kind: BotKind) -> Option<Entrant<Point24Game>> {
        let bot = match kind {
            BotKind::Search(effort) => effort.bot(SearchBot::with_nodes, SearchBot::at_level),
            BotKind::Random | BotKind::Greedy => return None,
        };
        Some(Entrant::bot(kind.to_string(), bot))
    }

    fn draw(scene: Scene<'_, Point24Game>, viewer: Seat) -> String {
        if scene.is_over() { picture::summary(scene) } else { picture::table(scene, viewer) }
    }

    fn tell(scene: Scene<'_, Point24Game>, step: &Step<Point24Game>) -> Vec<String> {
        let target = scene.game().config().target();
        let tell = |event: &Event| match event {
            Event::Judged { seat, answer, verdict, elapsed_ms, .. } => {
                let (name, answer) = (scene.name(*seat), wording::answer(answer));
                let time = wording::seconds(Duration::from_millis(*elapsed_ms));
                let verdict = match verdict.is_correct() {
                    true => style::paint(GOOD, say!("point24-takes-round", time = time)),
                    false => style::paint(BAD, wording::verdict(verdict, target)),
                };
                Some(say!("point24-judged", name = name, answer = answer, verdict = verdict))
            }
            Event::Skipped { seat, .. } => Some(say!("point24-skips", name = scene.name(*seat))),
            Event::SatOut { seat, .. } => Some(say!("point24-sits-out", name = scene.name(*seat))),
            Event::RoundEnded { cards, winner: None, .. } => Some(give_away(cards, target)),
            _ => None,
        };
        step.events.iter().filter_map(tell).collect()
    }

    fn explain(scene: Scene<'_, Point24Game>, seat: Seat, error: &ActionError) -> String {
        match error {
            ActionError::Unreadable(error) => wording::unreadable(error),
            ActionError::SittingOut => say!("point24-is-out", name = scene.name(seat)),
            other => other.to_string(),
        }
    }

    fn verdict(scene: Scene<'_, Point24Game>, outcome: &Outcome) -> String {
        let names = words::list(outcome.winners().iter().map(|&seat| scene.name(seat)));
        match (outcome.scores(), outcome.winners().len()) {
            ([points], _) => {
                say!("point24-took", points = points, rounds = scene.game().config().rounds())
            }
            (_, 0) => say!("no-winner"),
            (_, 1) => say!("winner", name = names),
            _ => say!("winners", names = names),
        }
    }

    fn hint(scene: Scene<'_, Point24Game>, seat: Seat, asked: usize) -> Hint<Point24Game> {
        let view = scene.game().view(seat);
        let Some(hint) = hint(view.cards(), view.target()) else {
            let action = Some(Answer::Impossible.into());
            return Hint { text: say!("point24-hint-impossible"), action };
        };
        let text = match asked {
            0 => say!("point24-hint-last", step = wording::operator_name(hint.last)),
            1 => say!("point24-hint-first", operation = wording::operation(&hint.first)),
            _ => {
                let text = say!("point24-hint-answer", answer = wording::expression(&hint.answer));
                return Hint { text, action: Some(Answer::from(hint.answer).into()) };
            }
        };
        let more = style::paint(FAINT, say!("point24-hint-more"));
        Hint { text: say!("point24-hint-step", hint = text, more = more), action: None }
    }

    fn notate(game: &Point24Game, action: &Action) -> Option<String> {
        let said = action.answer().map_or_else(|| say!("point24-skip"), wording::answer);
        let round = game.view(Seat::FIRST).round();
        Some(say!("point24-in-round", round = round, said = said))
    }

    fn command(
        _: Scene<'_, Point24Game>,
        word: &str,
        rest: &str,
    ) -> Option<Result<Remark, Mistake>> {
        (word == "explain").then(|| match rest.parse::<Expression>() {
            Ok(expression) => {
                let working = Working::of(&expression);
                Ok(Remark::new(working.text()).with("explain", working))
            }
            Err(error) => {
                Err(Mistake::unreadable(error.fault().reason(), wording::unreadable(&error)))
            }
        })
    }
}

/// What a round that nobody took had in it.
fn give_away(cards: &Hand, target: i64) -> String {
    match solve(cards, target).first() {
        Some(solution) => {
            say!("point24-one-way", answer = wording::expression(solution), target = target)
        }
        None => say!("point24-no-way"),
    }
}
