//! How Go is worded.

use board_core::go::{
    self, Action, ActionError, Color, Event, GoGame, MoveError, Phase, Point, SearchBot, sgf,
};
use common::{Bot, Game, Outcome, Seat};

use super::{panel, picture};
use crate::{
    games::board_query::{self, PieceAt},
    say,
    session::{
        context::{MatchContext, Step},
        game_text::{GameText, Hint},
        reply::{InputError, Reply},
    },
    text::{prefs::Prefs, style::GOOD},
};

impl GameText for GoGame {
    const BOTS_TAKE_TIME: bool = true;
    const ENDS_WITH_HISTORY: bool = true;
    #[rustfmt::skip]
    const ALIASES: &'static [(&'static str, &'static str)] = &[
        ("下", "put"), ("落子", "put"),
        ("停", "pass"), ("停一手", "pass"), ("虚手", "pass"), ("虛手", "pass"), ("跳过", "pass"), ("跳過", "pass"),
        ("死", "dead"), ("死子", "dead"), ("活", "alive"), ("活棋", "alive"),
        ("同意", "accept"), ("继续", "resume"), ("繼續", "resume"),
        ("认输", "resign"), ("認輸", "resign"), ("结束", "end"), ("結束", "end"),
    ];

    fn draw(context: MatchContext<'_, GoGame>, viewer: Seat) -> String {
        let prefs = context.prefs;
        let view = context.game().view(viewer);
        let (position, count) = (view.position(), view.count());
        let mut notes = panel::players(prefs, position, names(context), count.is_none());
        notes.extend(
            count.iter().flat_map(|count| panel::count(prefs, count, position.rules().set())),
        );
        if !context.is_over() {
            let advice = match view.phase() {
                Phase::Playing => {
                    say!(prefs, "go-to-play", color = panel::color_name(prefs, position.turn()))
                }
                _ => say!(prefs, "go-to-count"),
            };
            notes.extend([""].into_iter().chain(advice.lines()).map(str::to_owned));
        }
        picture::with_notes(picture::position(prefs, position, count.as_ref()), notes)
    }

    fn describe_step(context: MatchContext<'_, GoGame>, step: &Step<GoGame>) -> Vec<String> {
        let prefs = context.prefs;
        let name = context.name(step.seat);
        let is_proposal = || {
            context.seating.is_person(step.seat)
                && proposal(&step.before).as_ref() == Some(&step.action)
        };
        let describe = |event: &Event| match *event {
            Event::Played { point, captured: count @ 1.., .. } => prefs
                .paint(GOOD, say!(prefs, "go-captures", name = name, point = point, count = count)),
            Event::Played { point, lost: count @ 1.., .. } => {
                say!(prefs, "go-gives-up", name = name, point = point, count = count)
            }
            Event::Played { point, .. } => say!(prefs, "go-plays", name = name, point = point),
            Event::Passed { ends_play: true, .. } => say!(prefs, "go-passes-too", name = name),
            Event::Passed { .. } => say!(prefs, "go-passes", name = name),
            Event::Marked { dead, .. } if is_proposal() => say!(prefs, "go-proposed", count = dead),
            Event::Marked { dead, .. } => say!(prefs, "go-marks", name = name, count = dead),
            Event::Accepted { .. } => say!(prefs, "go-accepts", name = name),
            Event::Resumed { .. } => say!(prefs, "go-resumes", name = name),
            Event::Resigned { .. } => say!(prefs, "go-resigns", name = name),
            _ => say!(prefs, "go-ends", name = name),
        };
        step.events.iter().map(describe).collect()
    }

    fn explain(context: MatchContext<'_, GoGame>, seat: Seat, error: &ActionError) -> String {
        let prefs = context.prefs;
        match *error {
            ActionError::Illegal { point, fault: MoveError::OffBoard } => {
                let corner = context.game().position().board().size().points().last();
                say!(prefs, "go-off-board", point = point, corner = corner.unwrap_or(point))
            }
            ActionError::Illegal { point, fault } => {
                say!(prefs, format!("go-{}", fault.reason()), point = point)
            }
            ActionError::ColumnI => say!(prefs, "go-column-i"),
            ActionError::NoStone(point) => say!(prefs, "go-no-stone", point = point),
            ActionError::StillPlaying => say!(prefs, "go-still-playing"),
            ActionError::Counting => say!(prefs, "go-counting"),
            _ if context.game().view(seat).phase() == Phase::Counting => {
                say!(prefs, "go-unreadable-marks")
            }
            _ => say!(prefs, "go-unreadable"),
        }
    }

    fn guide(context: MatchContext<'_, GoGame>) -> Option<String> {
        (context.game().view(Seat::FIRST).phase() == Phase::Counting)
            .then(|| say!(context.prefs, "go-counting-guide"))
    }

    fn verdict(context: MatchContext<'_, GoGame>, outcome: &Outcome) -> String {
        let prefs = context.prefs;
        match (context.game().view(Seat::FIRST).count(), outcome.winners()) {
            (Some(count), _) => {
                panel::result(prefs, &count, |color| context.name(color.seat()).to_owned())
            }
            (None, [winner]) => say!(prefs, "go-wins-by-resignation", name = context.name(*winner)),
            (None, _) => say!(prefs, format!("go-no-result-{}", outcome.reason())),
        }
    }

    fn hint(context: MatchContext<'_, GoGame>, seat: Seat, _: usize) -> Hint<GoGame> {
        let prefs = context.prefs;
        let (view, mut bot) = (context.game().view(seat), SearchBot::default());
        let mut rng = context.played.seed().bot(seat, context.played.history().len() as u64);
        if view.phase() == Phase::Counting {
            let action = bot.choose(view, &mut rng).unwrap_or(Action::Accept);
            return Hint {
                text: say!(prefs, "go-hint-marks", action = action),
                action: Some(action),
            };
        }
        let analysis = bot.analyse(view.position(), &mut rng);
        let (best, chance) = (analysis.best_move(), (100.0 * analysis.win_rate()).round());
        let text = match &analysis.line()[1..] {
            [] => say!(prefs, "go-hint", best = best, chance = chance),
            line => say!(
                prefs,
                "go-hint-line",
                best = best,
                chance = chance,
                line = prefs.list(line.iter().take(5))
            ),
        };
        Hint { text, action: Some(best.into()) }
    }

    fn command(
        context: MatchContext<'_, GoGame>,
        word: &str,
        rest: &str,
    ) -> Option<Result<Reply, InputError>> {
        let board = context.game().position().board();
        let at = |typed: &str| {
            let point = read_point(context, typed)?;
            Ok((point.to_string(), board.stone_at(point).map(|it| piece_at(context.prefs, it))))
        };
        board_query::answer(context, (word, rest), at, || {
            Color::ALL.map(|color| board.stones(color).count())
        })
    }

    fn automatic_actions(context: MatchContext<'_, GoGame>, _: Seat) -> Vec<Action> {
        proposal(context.game()).into_iter().collect()
    }

    fn export(context: MatchContext<'_, GoGame>, extension: &str) -> Option<Vec<u8>> {
        (extension == "sgf").then(|| {
            let [black, white] = names(context);
            let record = sgf::Game::from(context.game().position());
            let record = record.with_player(Color::Black, black).with_player(Color::White, white);
            result(context)
                .iter()
                .fold(record, |record, text| record.with_result(text))
                .to_string()
                .into()
        })
    }
}

/// A stone, as `at` tells of it.
pub fn piece_at(prefs: &Prefs, color: Color) -> PieceAt {
    let worded = say!(prefs, format!("go-stone-{}", color.letter()));
    PieceAt { seat: color.seat(), piece: "stone", worded }
}

fn names(context: MatchContext<'_, GoGame>) -> [&str; 2] {
    Color::ALL.map(|color| context.name(color.seat()))
}

/// The dead stones to mark, if play has just ended and there are any.
fn proposal(game: &GoGame) -> Option<Action> {
    let dead =
        game.view(Seat::FIRST).awaits_marks().then(|| go::dead_stones(game.position().board()))?;
    (!dead.is_empty()).then(|| Action::Dead(dead.into()))
}

fn read_point(context: MatchContext<'_, GoGame>, typed: &str) -> Result<Point, InputError> {
    let error = match context.game().read(Seat::FIRST, typed) {
        Ok(Action::Play(point)) if context.game().position().board().size().contains(point) => {
            return Ok(point);
        }
        Ok(Action::Play(point)) => ActionError::Illegal { point, fault: MoveError::OffBoard },
        Err(ActionError::ColumnI) => ActionError::ColumnI,
        _ => {
            return Err(InputError::unreadable(
                "no_such_point",
                say!(context.prefs, "go-at-where"),
            ));
        }
    };
    Err(InputError::refused(&error, GoGame::explain(context, Seat::FIRST, &error)))
}

/// The outcome as SGF writes it.
fn result(context: MatchContext<'_, GoGame>) -> Option<String> {
    let outcome = context.played.outcome()?;
    let winner = outcome.winners().first().and_then(|&seat| Color::of_seat(seat));
    Some(match (winner, context.game().view(Seat::FIRST).count()) {
        (Some(winner), _) if context.played.forfeited().is_some() => {
            format!("{}+F", winner.letter())
        }
        (_, Some(count)) => count.to_string(),
        (Some(winner), None) => format!("{}+R", winner.letter()),
        (None, None) => "Void".to_owned(),
    })
}
