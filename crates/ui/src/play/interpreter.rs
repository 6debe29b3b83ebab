//! Applies each typed line to the match. Showing the result is left to the text or JSON output.

use std::{
    collections::{BTreeSet, VecDeque},
    path::Path,
    time::Duration,
};

use common::{Refusal, RefusalKind, Seat, Turn};

use super::{
    Acted, Advise, GameText, Kind, MatchContext, SeatedMatch, Task,
    held_move::{Answer, HeldMove},
    level,
    race::{self, RaceClock},
    wording,
};
use crate::{
    files::records,
    prompt::{Input, InputError, Reply, Request, TypedLine},
    say,
    text::{Command, Prefs, style},
};

/// The commands of every game.
const COMMANDS: &[Command] = {
    use Command::*;
    &[Help, Rules, Show, Moves, Hint, Undo, History, Save, Level, Review, Practice, Again, Quit]
};

pub(super) enum Response {
    /// Actions have been queued, or `wait` has added time in a race.
    Moved,
    Show,
    /// This seat's decision was taken back.
    Undone(Seat),
    Reply(Reply),
    Refused(InputError),
    Request(Request<Task>),
}

pub(super) struct Interpreter<G: GameText> {
    pub seated: SeatedMatch<G>,
    pub held_move: Option<HeldMove<G>>,
    pub advise: Option<Advise<G>>,
    clock: RaceClock,
    /// A person's actions that are accepted, and not yet carried out.
    queued: VecDeque<(Seat, G::Action)>,
    /// The plies at which `undo` does not stop: those that the program played for a person, and
    /// those after the first action of a typed line.
    undecided: BTreeSet<usize>,
    /// The position or race in which hints were last asked for, and how many.
    hints: Option<((Turn, usize, usize), usize)>,
    /// The last race in which a hint named an action. It still counts after an undo.
    hinted: Option<Turn>,
    /// The tip about `--rules free`. It is shown once, after the first line that breaks the rules.
    free_board: Option<String>,
}

impl<G: GameText> Interpreter<G> {
    pub fn new(seated: SeatedMatch<G>) -> Self {
        let (clock, queued, undecided) = Default::default();
        let free_board = seated.context().prefs.try_say(&format!("{}-free-board", G::NAME), &[]);
        Self {
            seated,
            held_move: None,
            advise: None,
            clock,
            queued,
            undecided,
            hints: None,
            hinted: None,
            free_board,
        }
    }

    pub fn context(&self) -> MatchContext<'_, G> {
        self.seated.context()
    }

    /// How long it is until a racing bot answers.
    pub fn time_to_next_answer(&mut self) -> Option<Duration> {
        Some(self.seated.next_due()?.saturating_sub(self.clock.elapsed()))
    }

    /// Plays one action, or gives `None` if it is for a person to decide or the game is over.
    pub fn advance(&mut self, now: Duration) -> Option<Acted<G>> {
        self.clock.follow(self.seated.context().played, now);
        if self.seated.check_flag() {
            self.queued.clear();
            return Some(Acted::Forfeit);
        }
        if self.queued.is_empty() {
            let person = self.context().people_to_act().next();
            let race_time = person.map_or(Duration::MAX, |_| self.clock.elapsed());
            if let Some(played) = self.seated.play_seated(race_time) {
                return Some(played);
            }
            self.queue(person?, G::automatic_actions(self.context(), person?), 0);
        }
        let (seat, action) = self.queued.pop_front()?;
        self.seated.act(seat, action).ok().map(Acted::Step)
    }

    pub fn respond(&mut self, input: Input, now: Duration) -> Response {
        self.clock.follow(self.seated.context().played, now);
        let typed = match input {
            Input::Line(typed) => typed,
            Input::End => return Response::Request(Request::Leave),
            Input::TooLong => return Response::Refused(InputError::too_long(self.context().prefs)),
        };
        let (speaker, typed) = race::speaker(self.context(), &typed);
        let own = [
            (G::KIND == Kind::Board { flips: true }).then_some(Command::Flip),
            G::RACE.map(|_| Command::Answer),
            G::FORMAT.map(|_| Command::Learn),
        ];
        let commands: Vec<_> = COMMANDS.iter().copied().chain(own.into_iter().flatten()).collect();
        let typed = TypedLine::read(typed, &commands, G::ALIASES);
        self.interpret(speaker, &typed).unwrap_or_else(|mut error| {
            // Someone who tries an illegal move may want `--rules free`, so mention it once.
            let breaks_rules = error.is_by_the_game && error.code == RefusalKind::Illegal
                || Command::read(&typed.line, &[Command::Skip]).is_some()
                    && !self.context().is_over();
            if let Some(sentence) = self.free_board.take_if(|_| breaks_rules) {
                error.message = format!("{}\n{sentence}", error.message);
            }
            Response::Refused(error)
        })
    }

    fn interpret(
        &mut self,
        speaker: Option<Seat>,
        typed: &TypedLine<'_>,
    ) -> Result<Response, InputError> {
        match self.held_move.as_mut().and_then(|held| held.hear(&typed.line)) {
            Some(Answer::TakeBack) => {
                let taken_back = say!(self.context().prefs, "coach-taken-back");
                return Ok(Response::Reply(Reply::new(taken_back)));
            }
            Some(Answer::PlayOn((seat, actions))) => {
                self.queue(seat, actions, 1);
                return Ok(Response::Moved);
            }
            None => {}
        }
        let (context, (word, rest)) = (self.context(), typed.words());
        let viewer = speaker.unwrap_or(context.viewer());
        let task = |task| Response::Request(Request::Do(task));
        Ok(match typed.command {
            Some(Command::Quit) => Response::Request(Request::Leave),
            Some(Command::Show) => Response::Show,
            Some(Command::Undo) => Response::Undone(self.undo()?),
            Some(Command::Help) => Response::Reply(wording::help::<G>(context.prefs)),
            Some(Command::Rules) => Response::Reply(wording::rules::<G>(context.prefs)),
            Some(Command::Moves) => Response::Reply(wording::moves(context, viewer)),
            Some(Command::History) => Response::Reply(G::history(context, viewer)),
            Some(Command::Hint) => Response::Reply(self.hint(viewer, 0)?),
            Some(Command::Level) => Response::Reply(level::command(&mut self.seated, rest)?),
            Some(Command::Practice) => task(Task::Practice),
            Some(Command::Learn) => task(Task::Learn(rest.to_owned())),
            Some(Command::Review) => task(Task::Review),
            Some(Command::Again) => {
                let unreadable =
                    |_| InputError::unreadable("bad_seed", say!(context.prefs, "bad-seed"));
                let seed =
                    (!rest.is_empty()).then(|| rest.parse()).transpose().map_err(unreadable)?;
                task(Task::Again(seed))
            }
            Some(Command::Save) => task(self.save(typed.argument)?),
            Some(Command::Flip) => {
                self.seated.flip();
                Response::Show
            }
            Some(Command::Answer) => Response::Reply(self.hint(viewer, usize::MAX)?),
            None if let Some(actions) =
                race::for_everyone(context, speaker, &typed.line, self.clock.elapsed()) =>
            {
                self.undecided.extend(self.plies() + 1..self.plies() + actions.len());
                self.queued.extend(actions);
                Response::Moved
            }
            None if word == "wait" && self.clock.is_racing() => self.wait(rest)?,
            None if let Some(answer) = G::command(context, &word, rest) => Response::Reply(answer?),
            _ => {
                let line = self.read_actions(speaker, typed)?;
                if let Some(held) = &mut self.held_move
                    && let Some(warning) = self.seated.off_the_clock(|it| held.hold(it, &line))
                {
                    return Ok(Response::Reply(warning));
                }
                self.queue(line.0, line.1, 1);
                Response::Moved
            }
        })
    }

    /// Queues a person's actions. `undo` can stop only at the first `decided` of them.
    fn queue(&mut self, seat: Seat, actions: Vec<G::Action>, decided: usize) {
        self.undecided.extend(self.plies() + decided..self.plies() + actions.len());
        self.queued.extend(actions.into_iter().map(|action| (seat, action)));
    }

    fn plies(&self) -> usize {
        self.context().played.history().len()
    }

    /// Reads the line's actions and tries them on a copy, so that a bad one changes nothing.
    fn read_actions(
        &self,
        speaker: Option<Seat>,
        typed: &TypedLine<'_>,
    ) -> Result<(Seat, Vec<G::Action>), InputError> {
        let context @ MatchContext { prefs, .. } = self.context();
        if context.is_over() {
            return Err(game_over(prefs));
        }
        if speaker.is_none() && context.people_to_act().count() > 1 {
            let name = context.name(context.viewer());
            return Err(InputError::unreadable("name_needed", say!(prefs, "name-needed", name)));
        }
        let seat = speaker.unwrap_or(context.viewer());
        let entered = G::enter(context, seat).filter(|_| typed.line.is_empty());
        let line = entered.as_ref().unwrap_or(&typed.line);
        let (mut copy, mut actions) = (context.game().clone(), Vec::new());
        for text in G::steps(line) {
            let action = copy.read(seat, &text).map(|a| G::with_elapsed(a, self.clock.elapsed()));
            let action = match (action, G::RACE) {
                (Ok(action), Some(race)) if self.clock.is_racing() => {
                    Ok((race.admit)(context, action, self.hinted == Some(copy.turn()))?)
                }
                (other, _) => other,
            };
            let tried = action.and_then(|action| copy.apply(seat, action.clone()).map(|_| action));
            actions.push(tried.map_err(|error| match typed.near_command(COMMANDS) {
                Some(command) if error.kind() == RefusalKind::Unreadable => {
                    InputError::unreadable(error.reason(), say!(prefs, "did-you-mean", command))
                }
                _ if actions.is_empty() => {
                    InputError::refused(&error, G::explain(context, seat, &error))
                }
                // Suggest no legal actions, as those of this position may not fit a later step.
                _ => {
                    let (number, cause) = (actions.len() + 1, G::explain(context, seat, &error));
                    let message = say!(prefs, "in-step", number, cause);
                    InputError::new(error.kind(), error.reason(), message)
                }
            })?);
            if !copy.may_act(seat) {
                break;
            }
        }
        Ok((seat, actions))
    }

    /// Takes back the last decision of a person, and says whose it was.
    fn undo(&mut self) -> Result<Seat, InputError> {
        let context = self.context();
        let was_decided = |&index: &usize| {
            let seat = context.played.history()[index].seat;
            context.seating.is_person(seat)
                && !self.undecided.contains(&index)
                // `undecided` is not saved, so after `--resume` the position must show the
                // automatic ones.
                && G::automatic_actions(MatchContext { played: &context.played.at(index), ..context }, seat).is_empty()
        };
        let Some(decision) = (0..self.plies()).rev().find(was_decided) else {
            return Err(InputError::illegal(
                "nothing_to_undo",
                say!(context.prefs, "nothing-to-undo"),
            ));
        };
        let seat = context.played.history()[decision].seat;
        self.seated.undo(self.plies() - decision);
        self.undecided.retain(|&ply| ply < decision);
        Ok(seat)
    }

    /// The next hint. Later hints say more, and `at_least` skips that many of the earlier ones.
    fn hint(&mut self, seat: Seat, at_least: usize) -> Result<Reply, InputError> {
        let context = self.seated.context();
        if context.is_over() {
            return Err(game_over(context.prefs));
        }
        let ply = if self.clock.is_racing() { 0 } else { self.plies() };
        let position = (context.played.turn(), context.played.undos(), ply);
        let asked = self.hints.filter(|(last, _)| *last == position).map_or(0, |(_, asked)| asked);
        self.hints = Some((position, asked + 1));
        let advised = self.advise.as_ref().and_then(|advise| advise(context, seat));
        let hint = advised.unwrap_or_else(|| G::hint(context, seat, asked.max(at_least)));
        if hint.action.is_some() {
            self.hinted = Some(position.0);
        }
        Ok(Reply::new(style::wrap(&hint.text)).with("hint", hint.action.map(|a| a.to_string())))
    }

    fn wait(&mut self, milliseconds: &str) -> Result<Response, InputError> {
        let unreadable =
            |_| InputError::unreadable("bad_wait", say!(self.context().prefs, "bad-wait"));
        let milliseconds: u32 = milliseconds.parse().map_err(unreadable)?;
        self.clock.add(Duration::from_millis(milliseconds.into()));
        Ok(Response::Moved)
    }

    fn save(&self, file: &str) -> Result<Task, InputError> {
        let context @ MatchContext { prefs, .. } = self.context();
        let file = file.trim_matches(['"', '\'']).to_owned();
        if file.is_empty() {
            return Err(InputError::unreadable("file_needed", say!(prefs, "file-needed")));
        }
        let extension = Path::new(&file).extension().unwrap_or_default().to_ascii_lowercase();
        let contents = match G::export(context, &extension.to_string_lossy()) {
            Some(contents) => contents,
            None if let Some(format) = records::foreign_format(Path::new(&file)) => {
                let message = say!(prefs, "cannot-export", format = format.to_uppercase());
                return Err(InputError::illegal("cannot_export", message));
            }
            None => self.seated.record().into_bytes(),
        };
        Ok(Task::Save { file, contents })
    }
}

fn game_over(prefs: &Prefs) -> InputError {
    InputError::new(RefusalKind::GameOver, "game_over", say!(prefs, "game-over"))
}
