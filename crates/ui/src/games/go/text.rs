//! Go at the prompt: its commands and messages.

use board_core::go::{Action, ActionError, Color, Event, GoGame, MoveError, Phase, Point};
use common::{Game, Outcome, Seat};

use super::{estimate, export, panel, screen};
use crate::{
    games::board_query::{self, PieceAt},
    play::{GameText, Hint, Kind, MatchContext, Step},
    prompt::{InputError, Reply},
    say,
    text::{Prefs, style::GOOD},
};

impl GameText for GoGame {
    const KIND: Kind = Kind::Board { flips: false };
    #[rustfmt::skip]
    const ALIASES: &'static [(&'static str, &'static str)] = &[
        ("下", "put"), ("落子", "put"), ("放棋", "put"), ("下在", "put"),
        ("停", "pass"), ("停一手", "pass"), ("虚手", "pass"), ("虛手", "pass"), ("跳过", "pass"), ("跳過", "pass"),
        ("死", "dead"), ("死子", "dead"), ("活", "alive"), ("活棋", "alive"),
        ("同意", "accept"), ("继续", "resume"), ("繼續", "resume"),
        ("数子", "score"), ("數子", "score"), ("点目", "score"), ("點目", "score"),
        ("形势", "estimate"), ("形勢", "estimate"), ("形势判断", "estimate"), ("形勢判斷", "estimate"),
        ("认输", "resign"), ("認輸", "resign"), ("结束", "end"), ("結束", "end"),
    ];

    fn draw(context: MatchContext<'_, GoGame>, _: Seat) -> String {
        screen::draw(context, None)
    }

    fn describe_step(context: MatchContext<'_, GoGame>, step: &Step<GoGame>) -> Vec<String> {
        let prefs = context.prefs;
        let name = context.name(step.seat);
        let is_proposal = || {
            context.seating.is_person(step.seat)
                && step.before.view(step.seat).proposal().as_ref() == Some(&step.action)
        };
        let is_disputed = |game: &GoGame| !game.view(step.seat).disputed().is_empty();
        let describe = |event: &Event| match *event {
            Event::Played { point, captured: count @ 1.., .. } => {
                prefs.paint(GOOD, say!(prefs, "go-captures", name, point, count))
            }
            Event::Played { point, lost: count @ 1.., .. } => {
                say!(prefs, "go-gives-up", name, point, count)
            }
            Event::Played { point, .. } => say!(prefs, "go-plays", name, point),
            Event::Passed { ends_play: true, .. } if is_disputed(&step.before) => {
                say!(prefs, "go-proof-ends", name)
            }
            Event::Passed { ends_play: true, .. } => say!(prefs, "go-passes-too", name),
            Event::Passed { .. } => say!(prefs, "go-passes", name),
            Event::Marked { dead, .. } if is_proposal() => say!(prefs, "go-proposed", count = dead),
            Event::Marked { dead, .. } => say!(prefs, "go-marks", name, count = dead),
            Event::Accepted { .. } => say!(prefs, "go-accepts", name),
            Event::Resumed { .. } if is_disputed(context.game()) => {
                say!(prefs, "go-disputes", name)
            }
            Event::Resumed { .. } => say!(prefs, "go-resumes", name),
            Event::Resigned { .. } => say!(prefs, "go-resigns", name),
            _ => say!(prefs, "go-ends", name),
        };
        step.events.iter().map(describe).collect()
    }

    fn explain(context: MatchContext<'_, GoGame>, seat: Seat, error: &ActionError) -> String {
        let prefs = context.prefs;
        match *error {
            ActionError::Illegal { point, fault: MoveError::OffBoard } => {
                let corner = context.game().position().board().size().points().last();
                say!(prefs, "go-off-board", point, corner = corner.unwrap_or(point))
            }
            ActionError::Illegal { point, fault } => {
                say!(prefs, format!("go-{}", fault.reason()), point)
            }
            ActionError::ColumnI => say!(prefs, "go-column-i"),
            ActionError::NoStone(point) => say!(prefs, "go-no-stone", point),
            ActionError::StillPlaying => say!(prefs, "go-still-playing"),
            ActionError::Counting => say!(prefs, "go-counting"),
            _ if context.game().view(seat).phase() == Phase::Counting => {
                say!(prefs, "go-unreadable-marks")
            }
            _ => say!(prefs, "go-unreadable"),
        }
    }

    /// Go has too many legal moves to list, so this lists the empty points that are illegal.
    fn guide(context: MatchContext<'_, GoGame>) -> Option<String> {
        let (prefs, position) = (context.prefs, context.game().position());
        let is_barred =
            |&at: &Point| position.check(at.into()).is_err_and(|it| it != MoveError::Occupied);
        let barred = prefs.list(position.board().size().points().filter(is_barred));
        Some(match context.game().view(Seat::FIRST).phase() {
            Phase::Counting => say!(prefs, "go-counting-guide"),
            _ if barred.is_empty() => say!(prefs, "go-playing-guide"),
            _ => say!(prefs, "go-playing-guide-barred", points = barred),
        })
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
        screen::hint(context, seat)
    }

    fn command(
        context: MatchContext<'_, GoGame>,
        word: &str,
        rest: &str,
    ) -> Option<Result<Reply, InputError>> {
        if (word, rest) == ("score", "") {
            return Some(Ok(screen::score(context)));
        } else if (word, rest) == ("estimate", "") {
            return Some(Ok(estimate::reply(context)));
        }
        let board = context.game().position().board();
        let at = |typed: &str| {
            let point = read_point(context, typed)?;
            Ok((point.to_string(), board.stone_at(point).map(|it| piece_at(context.prefs, it))))
        };
        board_query::answer(context, (word, rest), at, || {
            Color::ALL.map(|color| board.stones(color).count())
        })
    }

    fn automatic_actions(context: MatchContext<'_, GoGame>, seat: Seat) -> Vec<Action> {
        context.game().view(seat).proposal().into_iter().collect()
    }

    fn export(context: MatchContext<'_, GoGame>, extension: &str) -> Option<Vec<u8>> {
        (extension == "sgf").then(|| export::record(context).to_string().into())
    }
}

/// A stone of this colour, as the `at` command reports it.
pub fn piece_at(prefs: &Prefs, color: Color) -> PieceAt {
    let worded = say!(prefs, format!("go-stone-{}", color.letter()));
    PieceAt { seat: color.seat(), piece: "stone", worded }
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
