//! How Pac-Man is set up, and how it is played line by line.

use std::ops::ControlFlow;

use arena::{Entrant, Record};
use cli::{
    BotKind, Front, Hint, Mistake, Remark, Result, Scene, Setup, Step, Table, out, say,
    style::{self, FAINT},
};
use common::{Bot, Game, Outcome, Seat, Seed};
use pacman_core::{Action, ActionError, Direction, GreedyBot, PacmanGame, SearchBot, Temper, View};

use crate::{
    arcade,
    news::{self, News},
    options::{self, Flags, Options},
    picture::{self, Canvas, Field, Ink, Motion, Sprite, Theme},
    scores, steps,
};

/// What is left of 80×24 for the maze, beside the status, the notes and the prompt.
const ROOM: (i32, i32) = (79, 19);

pub struct PacmanFront;

impl Front for PacmanFront {
    type Game = PacmanGame;
    type Options = Options;
    type Flags = Flags;

    const COMMAND: &'static str = options::COMMAND;

    fn setup(options: &Options, _: Option<usize>, _: Seed) -> Result<Setup<PacmanGame>> {
        options.config().map(Setup::new)
    }

    fn bot(kind: BotKind) -> Option<Entrant<PacmanGame>> {
        let search = match kind {
            BotKind::Random => return Some(Entrant::random()),
            BotKind::Greedy => return Some(Entrant::bot(kind.to_string(), GreedyBot::default())),
            BotKind::Search(effort) => effort.bot(SearchBot::with_nodes, SearchBot::at_level),
        };
        Some(Entrant::bot(kind.to_string(), search))
    }

    fn draw(scene: Scene<'_, PacmanGame>, viewer: Seat) -> String {
        let (view, theme) = (scene.game().view(viewer), Theme::chosen());
        let pellets = (say!("pacman-pellets"), view.pellets().to_string());
        let status = picture::status(view, &[pellets], ROOM.0, theme);
        let maze = Field::small(ROOM, view, theme).draw(theme.pen(Ink::BLUE), Motion::Still);
        let mut lines: Vec<_> = status.lines().chain(maze.lines()).collect();
        if view.ticks() == 0 {
            lines.extend(legend(theme).lines());
            lines.push(style::paint(FAINT, say!("pacman-how-to-step")));
        } else if !scene.is_over() {
            lines.extend(timers(view));
        }
        lines.join("\n")
    }

    fn tell(_: Scene<'_, PacmanGame>, step: &Step<PacmanGame>) -> Vec<String> {
        let news =
            step.events.iter().filter_map(|event| News::of(event, step.before.view(step.seat)));
        news.map(|news| news.text).collect()
    }

    fn explain(_: Scene<'_, PacmanGame>, _: Seat, error: &ActionError) -> String {
        match *error {
            ActionError::Wall(way) => say!("pacman-wall", way = word(way)),
            ActionError::Door(way) => say!("pacman-door", way = word(way)),
            _ => say!("pacman-unreadable"),
        }
    }

    fn verdict(scene: Scene<'_, PacmanGame>, outcome: &Outcome) -> String {
        news::verdict(scene.game().view(Seat::FIRST), outcome)
    }

    fn hint(scene: Scene<'_, PacmanGame>, seat: Seat, _: usize) -> Hint<PacmanGame> {
        let mut rng = scene.played.stream(seat);
        let action = SearchBot::default().choose(scene.game().view(seat), &mut rng);
        let text = match action {
            Some(Action::Step(way)) => say!("pacman-hint-step", way = word(way)),
            _ => say!("pacman-hint-wait"),
        };
        Hint { text, action }
    }

    fn command(
        _: Scene<'_, PacmanGame>,
        word: &str,
        rest: &str,
    ) -> Option<Result<Remark, Mistake>> {
        (steps::read(&format!("{word} {rest}")) == Err(steps::Fault::TooMany)).then(|| {
            Err(Mistake::unreadable("too_many_steps", say!("pacman-too-many", most = steps::MOST)))
        })
    }

    fn steps(line: &str) -> Vec<String> {
        match steps::read(line) {
            Ok(steps) => steps.iter().map(Action::to_string).collect(),
            Err(_) => vec![line.to_owned()],
        }
    }

    fn take_over(table: &mut Table<PacmanGame>, flags: &Flags) -> Result<ControlFlow<()>> {
        if !flags.is_real_time() {
            return Ok(ControlFlow::Continue(()));
        }
        arcade::play(table, flags, cli::ending::<Self>).map(ControlFlow::Break)
    }

    fn watch(record: &Record<PacmanGame>, flags: &Flags) -> Result<ControlFlow<()>> {
        if !flags.is_real_time() {
            return Ok(ControlFlow::Continue(()));
        }
        arcade::watch(record, flags, cli::ending::<Self>).map(ControlFlow::Break)
    }

    fn leave(table: &Table<PacmanGame>) -> Result {
        match scores::enter(table) {
            Ok(Some(rank)) => out::line(say!("pacman-rank-and-list", rank = rank))?,
            Ok(None) => {}
            Err(failure) => out::warn(scores::not_kept(&failure)),
        }
        Ok(())
    }
}

fn word(way: Direction) -> String {
    say!(format!("pacman-{way}"))
}

fn legend(theme: Theme) -> Canvas {
    let entries = [
        (Sprite::Pacman(Some(Direction::Right)), say!("pacman-is-you")),
        (Sprite::Hunting(Temper::Chaser, None), say!("pacman-is-ghost")),
        (Sprite::Caged(Temper::Chaser), say!("pacman-is-caged")),
        (Sprite::Frightened, say!("pacman-is-frightened")),
        (Sprite::BigPellet, say!("pacman-is-big-pellet")),
        (Sprite::Fruit, say!("pacman-is-fruit")),
    ];
    let entry = |(sprite, name): (Sprite, String)| {
        theme.row(1, &[theme.small(sprite), theme.label(&name, theme.pen(Ink::GREY))])
    };
    theme.row(2, &entries.map(entry))
}

/// What a moving picture would show by flashing.
fn timers(view: View<'_>) -> Option<String> {
    let timers = [
        ("pacman-fright-left", view.fright_left()),
        ("pacman-grace-left", view.grace_left()),
        ("pacman-fruit-stays", view.fruit_left()),
    ];
    let running = timers.into_iter().filter(|&(_, ticks)| ticks > 0);
    let running: Vec<_> = running.map(|(id, ticks)| say!(id, ticks = ticks)).collect();
    (!running.is_empty()).then(|| say!("pacman-timers", timers = cli::words::list(running)))
}
