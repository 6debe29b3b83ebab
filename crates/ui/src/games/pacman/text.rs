//! How Pac-Man is played line by line.

use common::{Bot, Game, Outcome, Refusal, Seat};
use pacman_core::{
    Action, ActionError, Direction, PacmanGame, SearchBot, Steps, StepsError, Temper, View,
};
use ratatui::{layout::Size, text::Line};

use super::{
    message::{self, Message},
    picture::{
        cells,
        field::Field,
        sprite::Sprite,
        status::{row, status},
        theme::{GREY, Theme},
    },
};
use crate::{
    play::{GameText, Hint, MatchContext, Step},
    prompt::{InputError, Reply},
    say,
    text::{Prefs, style::FAINT},
};

/// The room for the maze on an 80×24 screen, with the status, the notes and the prompt.
const ROOM: Size = Size::new(79, 19);

impl GameText for PacmanGame {
    fn draw(context: MatchContext<'_, PacmanGame>, viewer: Seat) -> String {
        let prefs = context.prefs;
        let (view, theme) = (context.game().view(viewer), Theme::of(prefs));
        let pellets = (say!(prefs, "pacman-pellets"), view.pellets().to_string());
        let printed =
            |line: Line<'_>| cells::printed(&line, Size::new(line.width() as u16, 1), theme);
        let status = status(prefs, view, Some(pellets), ROOM.width);
        let mut lines = vec![printed(status), Field::small(ROOM, view, theme).printed()];
        if view.ticks() == 0 {
            lines.push(printed(legend(prefs, theme)));
            lines.push(prefs.paint(FAINT, say!(prefs, "pacman-how-to-step")));
        } else if !context.is_over() {
            lines.extend(timers(prefs, view));
        }
        lines.join("\n")
    }

    fn describe_step(
        context: MatchContext<'_, PacmanGame>,
        step: &Step<PacmanGame>,
    ) -> Vec<String> {
        let messages = step
            .events
            .iter()
            .filter_map(|event| Message::of(context.prefs, event, step.before.view(step.seat)));
        messages.map(|message| message.text).collect()
    }

    fn explain(context: MatchContext<'_, PacmanGame>, _: Seat, error: &ActionError) -> String {
        let prefs = context.prefs;
        match *error {
            ActionError::Wall(way) => say!(prefs, "pacman-wall", way = word(prefs, way)),
            ActionError::Door(way) => say!(prefs, "pacman-door", way = word(prefs, way)),
            _ => say!(prefs, "pacman-unreadable"),
        }
    }

    fn verdict(context: MatchContext<'_, PacmanGame>, outcome: &Outcome) -> String {
        message::verdict(context.prefs, context.game().view(Seat::FIRST), outcome)
    }

    fn hint(context: MatchContext<'_, PacmanGame>, seat: Seat, _: usize) -> Hint<PacmanGame> {
        let prefs = context.prefs;
        let mut rng = context.played.stream(seat);
        let action = SearchBot::default().choose(context.game().view(seat), &mut rng);
        let text = match action {
            Some(Action::Step(way)) => say!(prefs, "pacman-hint-step", way = word(prefs, way)),
            _ => say!(prefs, "pacman-hint-wait"),
        };
        Hint { text, action }
    }

    fn command(
        context: MatchContext<'_, PacmanGame>,
        word: &str,
        rest: &str,
    ) -> Option<Result<Reply, InputError>> {
        let error = format!("{word} {rest}")
            .parse::<Steps>()
            .err()
            .filter(|&it| it == StepsError::TooMany)?;
        let message = say!(context.prefs, "pacman-too-many", most = Steps::MAX_LEN);
        Some(Err(InputError::unreadable(error.reason(), message)))
    }

    fn steps(line: &str) -> Vec<String> {
        match line.parse::<Steps>() {
            Ok(steps) => steps.actions().iter().map(Action::to_string).collect(),
            Err(_) => vec![line.to_owned()],
        }
    }
}

fn word(prefs: &Prefs, way: Direction) -> String {
    say!(prefs, format!("pacman-{way}"))
}

fn legend(prefs: &Prefs, theme: Theme) -> Line<'static> {
    let entries = [
        (Sprite::Pacman(Some(Direction::Right)), say!(prefs, "pacman-is-you")),
        (Sprite::Hunting(Temper::Chaser, None), say!(prefs, "pacman-is-ghost")),
        (Sprite::Caged(Temper::Chaser), say!(prefs, "pacman-is-caged")),
        (Sprite::Frightened, say!(prefs, "pacman-is-frightened")),
        (Sprite::BigPellet, say!(prefs, "pacman-is-big-pellet")),
        (Sprite::Fruit, say!(prefs, "pacman-is-fruit")),
    ];
    row(entries.map(|(sprite, name)| sprite.labelled(theme, name, GREY)), ROOM.width)
}

/// A line with the running timers, such as the ghosts' fright, which real time shows by flashing.
fn timers(prefs: &Prefs, view: View<'_>) -> Option<String> {
    let timers = [
        ("pacman-fright-left", view.fright_left()),
        ("pacman-grace-left", view.grace_left()),
        ("pacman-fruit-stays", view.fruit_left()),
    ];
    let running = timers.into_iter().filter(|&(_, ticks)| ticks > 0);
    let running: Vec<_> = running.map(|(id, ticks)| say!(prefs, id, ticks)).collect();
    (!running.is_empty()).then(|| say!(prefs, "pacman-timers", timers = prefs.list(running)))
}
