//! How Go is played at the table.

use arena::Entrant;
use board_core::go::{
    self, Action, ActionError, Color, Event, GoGame, MoveError, Phase, Point, SearchBot, sgf,
};
use cli::{
    BotKind, Engine, Front, Hint, Mistake, NoFlags, Protocol, Remark, Result, Setup, Step, say,
    style::{self, GOOD},
    words,
};
use common::{Bot, Game, Outcome, Seat, Seed};

use super::{gtp::GtpPlayer, options::Options, panel, picture};
use crate::query::{self, Occupant};

type Scene<'a> = cli::Scene<'a, GoGame>;

pub struct GoFront;

impl Front for GoFront {
    type Game = GoGame;
    type Options = Options;
    type Flags = NoFlags;

    const COMMAND: &'static str = "board go";
    const ENDS_WITH_HISTORY: bool = true;
    #[rustfmt::skip]
    const ALIASES: &'static [(&'static str, &'static str)] = &[
        ("下", "put"), ("落子", "put"),
        ("停", "pass"), ("停一手", "pass"), ("虚手", "pass"), ("虛手", "pass"), ("跳过", "pass"), ("跳過", "pass"),
        ("死", "dead"), ("死子", "dead"), ("活", "alive"), ("活棋", "alive"),
        ("同意", "accept"), ("继续", "resume"), ("繼續", "resume"),
        ("认输", "resign"), ("認輸", "resign"), ("结束", "end"), ("結束", "end"),
    ];

    fn setup(options: &Options, _: Option<usize>, _: Seed) -> Result<Setup<GoGame>> {
        options.config().map(Setup::new)
    }

    fn goes_on_from_a_position(options: &Options) -> bool {
        options.sgf.is_some()
    }

    fn bot(kind: BotKind) -> Option<Entrant<GoGame>> {
        let bot = match kind {
            BotKind::Random => return Some(Entrant::random()),
            BotKind::Greedy => return None,
            BotKind::Search(effort) => effort.bot(SearchBot::with_nodes, SearchBot::at_level),
        };
        Some(Entrant::bot(kind.to_string(), bot))
    }

    fn engine(engine: &Engine) -> Option<Entrant<GoGame>> {
        (engine.protocol == Protocol::Gtp).then(|| GtpPlayer::entrant(engine))
    }

    fn draw(scene: Scene<'_>, viewer: Seat) -> String {
        let view = scene.game().view(viewer);
        let (position, count) = (view.position(), view.count());
        let mut notes = panel::players(position, names(scene), count.is_none());
        notes.extend(count.iter().flat_map(|count| panel::count(count, position.rules().set())));
        if !scene.is_over() {
            let advice = match view.phase() {
                Phase::Playing => say!("go-to-play", color = panel::color_name(position.turn())),
                _ => say!("go-to-count"),
            };
            notes.extend([""].into_iter().chain(advice.lines()).map(str::to_owned));
        }
        picture::with_notes(picture::position(position, count.as_ref()), notes)
    }

    fn tell(scene: Scene<'_>, step: &Step<GoGame>) -> Vec<String> {
        let name = scene.name(step.seat);
        let is_proposal = || {
            scene.seating.is_person(step.seat)
                && proposal(&step.before).as_ref() == Some(&step.action)
        };
        let tell = |event: &Event| match *event {
            Event::Played { point, captured: count @ 1.., .. } => {
                style::paint(GOOD, say!("go-captures", name = name, point = point, count = count))
            }
            Event::Played { point, lost: count @ 1.., .. } => {
                say!("go-gives-up", name = name, point = point, count = count)
            }
            Event::Played { point, .. } => say!("go-plays", name = name, point = point),
            Event::Passed { ends_play: true, .. } => say!("go-passes-too", name = name),
            Event::Passed { .. } => say!("go-passes", name = name),
            Event::Marked { dead, .. } if is_proposal() => say!("go-proposed", count = dead),
            Event::Marked { dead, .. } => say!("go-marks", name = name, count = dead),
            Event::Accepted { .. } => say!("go-accepts", name = name),
            Event::Resumed { .. } => say!("go-resumes", name = name),
            Event::Resigned { .. } => say!("go-resigns", name = name),
            _ => say!("go-ends", name = name),
        };
        step.events.iter().map(tell).collect()
    }

    fn explain(scene: Scene<'_>, seat: Seat, error: &ActionError) -> String {
        match *error {
            ActionError::Illegal { point, fault: MoveError::OffBoard } => {
                let corner = scene.game().position().board().size().points().last();
                say!("go-off-board", point = point, corner = corner.unwrap_or(point))
            }
            ActionError::Illegal { point, fault } => {
                say!(format!("go-{}", fault.reason()), point = point)
            }
            ActionError::ColumnI => say!("go-column-i"),
            ActionError::NoStone(point) => say!("go-no-stone", point = point),
            ActionError::StillPlaying => say!("go-still-playing"),
            ActionError::Counting => say!("go-counting"),
            _ if scene.game().view(seat).phase() == Phase::Counting => say!("go-unreadable-marks"),
            _ => say!("go-unreadable"),
        }
    }

    fn guide(scene: Scene<'_>) -> Option<String> {
        (scene.game().view(Seat::FIRST).phase() == Phase::Counting)
            .then(|| say!("go-counting-guide"))
    }

    fn verdict(scene: Scene<'_>, outcome: &Outcome) -> String {
        match (scene.game().view(Seat::FIRST).count(), outcome.winners()) {
            (Some(count), _) => panel::result(&count, |color| scene.name(color.seat()).to_owned()),
            (None, [winner]) => say!("go-wins-by-resignation", name = scene.name(*winner)),
            (None, _) => say!(format!("go-no-result-{}", outcome.reason())),
        }
    }

    fn hint(scene: Scene<'_>, seat: Seat, _: usize) -> Hint<GoGame> {
        let (view, mut bot) = (scene.game().view(seat), SearchBot::default());
        let mut rng = scene.played.seed().bot(seat, scene.played.history().len() as u64);
        if view.phase() == Phase::Counting {
            let action = bot.choose(view, &mut rng).unwrap_or(Action::Accept);
            return Hint { text: say!("go-hint-marks", action = action), action: Some(action) };
        }
        let analysis = bot.analyse(view.position(), &mut rng);
        let (best, chance) = (analysis.best_move(), (100.0 * analysis.win_rate()).round());
        let text = match &analysis.line()[1..] {
            [] => say!("go-hint", best = best, chance = chance),
            line => say!(
                "go-hint-line",
                best = best,
                chance = chance,
                line = words::list(line.iter().take(5))
            ),
        };
        Hint { text, action: Some(best.into()) }
    }

    fn command(scene: Scene<'_>, word: &str, rest: &str) -> Option<Result<Remark, Mistake>> {
        let board = scene.game().position().board();
        let at = |typed: &str| {
            let point = read_point(scene, typed)?;
            Ok((point.to_string(), board.stone_at(point).map(occupant)))
        };
        query::answer(scene, (word, rest), at, || {
            Color::ALL.map(|color| board.stones(color).count())
        })
    }

    fn act_for(scene: Scene<'_>, _: Seat) -> Vec<Action> {
        proposal(scene.game()).into_iter().collect()
    }

    fn export(scene: Scene<'_>, extension: &str) -> Option<Vec<u8>> {
        (extension == "sgf").then(|| {
            let [black, white] = names(scene);
            let record = sgf::Game::from(scene.game().position());
            let record = record.with_player(Color::Black, black).with_player(Color::White, white);
            result(scene)
                .iter()
                .fold(record, |record, text| record.with_result(text))
                .to_string()
                .into()
        })
    }
}

/// A stone, as `at` tells of it.
pub fn occupant(color: Color) -> Occupant {
    let worded = say!(format!("go-stone-{}", color.letter()));
    Occupant { seat: color.seat(), piece: "stone", worded }
}

fn names(scene: Scene<'_>) -> [&str; 2] {
    Color::ALL.map(|color| scene.name(color.seat()))
}

/// The dead stones to mark, if play has just ended and there are any.
fn proposal(game: &GoGame) -> Option<Action> {
    let dead =
        game.view(Seat::FIRST).awaits_marks().then(|| go::dead_stones(game.position().board()))?;
    (!dead.is_empty()).then(|| Action::Dead(dead.into()))
}

fn read_point(scene: Scene<'_>, typed: &str) -> Result<Point, Mistake> {
    let error = match scene.game().read(Seat::FIRST, typed) {
        Ok(Action::Play(point)) if scene.game().position().board().size().contains(point) => {
            return Ok(point);
        }
        Ok(Action::Play(point)) => ActionError::Illegal { point, fault: MoveError::OffBoard },
        Err(ActionError::ColumnI) => ActionError::ColumnI,
        _ => return Err(Mistake::unreadable("no_such_point", say!("go-at-where"))),
    };
    Err(Mistake::refused(&error, GoFront::explain(scene, Seat::FIRST, &error)))
}

/// The outcome as SGF writes it.
fn result(scene: Scene<'_>) -> Option<String> {
    let outcome = scene.played.outcome()?;
    let winner = outcome.winners().first().and_then(|&seat| Color::of_seat(seat));
    Some(match (winner, scene.game().view(Seat::FIRST).count()) {
        (Some(winner), _) if scene.played.forfeited().is_some() => format!("{}+F", winner.letter()),
        (_, Some(count)) => count.to_string(),
        (Some(winner), None) => format!("{}+R", winner.letter()),
        (None, None) => "Void".to_owned(),
    })
}
