//! What each line does to the table, however it is then shown.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use common::{Game, Refusal, RefusalKind, Seat, Turn, text::narrow};

use super::{
    clock::Clock,
    request::{Command, Request},
    wording,
};
use crate::{
    console::Input,
    failure::Result,
    files::{self, Existing},
    front::Front,
    remark::{Mistake, Remark},
    save::SaveFile,
    say,
    scene::{Scene, Step},
    style,
    table::Table,
};

type Action<F> = <<F as Front>::Game as Game>::Action;

/// Hears of each step as soon as it is taken and saved.
pub(super) type Audience<'a, G> = dyn FnMut(Scene<'_, G>, Step<G>) -> Result + 'a;

pub(super) enum Response {
    /// The position may have changed.
    Moved,
    Show,
    /// This seat's decision was taken back.
    Undone(Seat),
    Remark(Remark),
    Mistake(Mistake),
    Quit,
}

pub(super) struct Session<'a, F: Front> {
    table: &'a mut Table<F::Game>,
    clock: Clock,
    existing: Existing,
    /// What `save` has written. It may write again over a file that still holds just that.
    saved: BTreeMap<PathBuf, Vec<u8>>,
    /// A person's plies that were no decision of their own: those that the program played for
    /// them, and the later steps of one line.
    undecided: BTreeSet<usize>,
    /// The position or race in which hints were last asked for, and how many.
    hints: Option<((Turn, usize, usize), usize)>,
}

impl<'a, F: Front> Session<'a, F> {
    pub fn new(table: &'a mut Table<F::Game>, existing: Existing) -> Self {
        let (saved, undecided) = Default::default();
        Self { table, clock: Clock::default(), existing, saved, undecided, hints: None }
    }

    pub fn scene(&self) -> Scene<'_, F::Game> {
        self.table.scene()
    }

    /// How long it is until a racing bot answers.
    pub fn time_to_next_answer(&mut self) -> Option<Duration> {
        Some(self.table.next_due()?.saturating_sub(self.clock.now()))
    }

    /// Plays on until it is for a person to decide, or the game is over.
    pub fn advance(&mut self, audience: &mut Audience<'_, F::Game>) -> Result {
        loop {
            self.clock.follow(self.table.scene().played);
            let person = self.scene().people_to_act().next();
            let now = person.map_or(Duration::MAX, |_| self.clock.now());
            if let Some(step) = self.table.play_seated(now)? {
                audience(self.scene(), step)?;
                continue;
            }
            let Some(seat) = person else { return Ok(()) };
            let (start, actions) = (self.plies(), F::act_for(self.scene(), seat));
            self.take(seat, actions, audience)?;
            self.undecided.extend(start..self.plies());
            if self.plies() == start {
                return Ok(());
            }
        }
    }

    pub fn respond(
        &mut self,
        input: Input,
        audience: &mut Audience<'_, F::Game>,
    ) -> Result<Response> {
        let typed = match input {
            Input::Line(typed) => typed,
            Input::End => return Ok(Response::Quit),
            Input::TooLong => {
                let mistake = Mistake::new(RefusalKind::TooLong, "too_long", say!("too-long"));
                return Ok(Response::Mistake(mistake));
            }
        };
        let (speaker, typed) = self.speaker(&typed);
        let request = Request::read(typed, F::ALIASES);
        let (viewer, (word, rest)) = (speaker.unwrap_or(self.scene().viewer()), request.words());
        let answer = match request.command() {
            Some(Command::Quit) => return Ok(Response::Quit),
            Some(Command::Show) => return Ok(Response::Show),
            Some(Command::Undo) => return self.undo(),
            Some(Command::Help) => Ok(wording::help::<F>()),
            Some(Command::Rules) => Ok(wording::rules::<F>()),
            Some(Command::Moves) => Ok(wording::moves::<F>(self.scene(), viewer)),
            Some(Command::History) => Ok(wording::history::<F>(self.scene(), viewer)),
            Some(Command::Hint) => self.hint(viewer),
            Some(Command::Save) => self.save(request.argument),
            None if word == "wait" && self.clock.is_racing() => return Ok(self.wait(rest)),
            None => match F::command(self.scene(), &word, rest) {
                Some(answer) => answer,
                None => match self.read_actions(speaker, &request) {
                    Ok((seat, actions)) => {
                        let second = self.plies() + 1;
                        self.take(seat, actions, audience)?;
                        self.undecided.extend(second..self.plies());
                        return Ok(Response::Moved);
                    }
                    Err(mistake) => Err(mistake),
                },
            },
        };
        Ok(answer.map_or_else(Response::Mistake, Response::Remark))
    }

    fn plies(&self) -> usize {
        self.scene().played.history().len()
    }

    /// In a race a line may begin with its player's name.
    fn speaker<'t>(&self, typed: &'t str) -> (Option<Seat>, &'t str) {
        let seating = self.scene().seating;
        let named = typed.split_once(|c| narrow(c) == ':').filter(|_| self.clock.is_racing());
        match named.map(|(name, rest)| (seating.find(name), rest)) {
            Some((Some(seat), rest)) if seating.is_person(seat) => (Some(seat), rest),
            _ => (None, typed),
        }
    }

    /// Tries the line's actions on a copy, so that a mistake in any of them costs nothing.
    fn read_actions(
        &self,
        speaker: Option<Seat>,
        request: &Request<'_>,
    ) -> Result<(Seat, Vec<Action<F>>), Mistake> {
        let scene = self.scene();
        if scene.is_over() {
            return Err(game_over());
        }
        if speaker.is_none() && scene.people_to_act().count() > 1 {
            let name = scene.name(scene.viewer());
            return Err(Mistake::unreadable("name_needed", say!("name-needed", name = name)));
        }
        let seat = speaker.unwrap_or(scene.viewer());
        let line = F::ENTER.filter(|_| request.line.is_empty()).unwrap_or(&request.line);
        let (mut copy, mut actions) = (scene.game().clone(), Vec::new());
        for text in F::steps(line) {
            let action = copy.read(seat, &text).map(|a| F::Game::with_elapsed(a, self.clock.now()));
            let tried = action.and_then(|action| copy.apply(seat, action.clone()).map(|_| action));
            actions.push(tried.map_err(|error| match request.near_command() {
                Some(command) if error.kind() == RefusalKind::Unreadable => {
                    Mistake::unreadable(error.reason(), say!("did-you-mean", command = command))
                }
                _ if actions.is_empty() => {
                    Mistake::refused(&error, F::explain(scene, seat, &error))
                }
                // What is legal now says nothing about a later step, so none is suggested.
                _ => {
                    let (number, cause) = (actions.len() + 1, F::explain(scene, seat, &error));
                    let message = say!("in-step", number = number, cause = cause);
                    Mistake::new(error.kind(), error.reason(), message)
                }
            })?);
            if !copy.may_act(seat) {
                break;
            }
        }
        Ok((seat, actions))
    }

    fn take(
        &mut self,
        seat: Seat,
        actions: Vec<Action<F>>,
        audience: &mut Audience<'_, F::Game>,
    ) -> Result {
        for action in actions {
            let Ok(step) = self.table.act(seat, action)? else { break };
            audience(self.scene(), step)?;
        }
        Ok(())
    }

    fn undo(&mut self) -> Result<Response> {
        let scene = self.scene();
        let was_decided = |&index: &usize| {
            let seat = scene.played.history()[index].seat;
            scene.seating.is_person(seat)
                && !self.undecided.contains(&index)
                // After `--resume` only the position tells what the program played.
                && F::act_for(Scene { played: &scene.played.at(index), ..scene }, seat).is_empty()
        };
        let Some(decision) = (0..self.plies()).rev().find(was_decided) else {
            return Ok(Response::Mistake(Mistake::illegal(
                "nothing_to_undo",
                say!("nothing-to-undo"),
            )));
        };
        let seat = scene.played.history()[decision].seat;
        self.table.undo(self.plies() - decision)?;
        self.undecided.retain(|&ply| ply < decision);
        Ok(Response::Undone(seat))
    }

    fn hint(&mut self, seat: Seat) -> Result<Remark, Mistake> {
        let scene = self.table.scene();
        if scene.is_over() {
            return Err(game_over());
        }
        let ply = if self.clock.is_racing() { 0 } else { self.plies() };
        let position = (scene.played.turn(), scene.played.undos(), ply);
        let asked = self.hints.filter(|(last, _)| *last == position).map_or(0, |(_, asked)| asked);
        self.hints = Some((position, asked + 1));
        let hint = F::hint(scene, seat, asked);
        Ok(Remark::new(style::wrap(&hint.text)).with("hint", hint.action.map(|a| a.to_string())))
    }

    fn wait(&mut self, milliseconds: &str) -> Response {
        let Ok(milliseconds) = milliseconds.parse::<u32>() else {
            return Response::Mistake(Mistake::unreadable("bad_wait", say!("bad-wait")));
        };
        self.clock.add(Duration::from_millis(milliseconds.into()));
        Response::Moved
    }

    fn save(&mut self, file: &str) -> Result<Remark, Mistake> {
        let file = file.trim_matches(['"', '\'']);
        // No shell stands between the prompt and the file.
        let at_home =
            file.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let path = at_home.as_deref().unwrap_or(Path::new(file));
        if path.as_os_str().is_empty() {
            return Err(Mistake::unreadable("file_needed", say!("file-needed")));
        }
        let is_same = |other: &Path| {
            fs::canonicalize(path)
                .is_ok_and(|path| fs::canonicalize(other).is_ok_and(|o| o == path))
        };
        if !self.table.named_file().is_some_and(is_same) {
            let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
            let bytes = F::export(self.scene(), &extension);
            if bytes.is_none() && files::foreign_format(path).is_some() {
                return Err(Mistake::illegal(
                    "cannot_export",
                    say!("cannot-export", format = extension.to_uppercase()),
                ));
            }
            let bytes = bytes.unwrap_or_else(|| self.table.record().into_bytes());
            let existing = match self.saved.get(path) {
                Some(written)
                    if path.is_file() && fs::read(path).is_ok_and(|now| now == *written) =>
                {
                    Existing::Replace
                }
                _ => self.existing,
            };
            SaveFile::create(path, &bytes, existing).map_err(|failure| {
                Mistake::illegal("cannot_save", style::clean(failure.message().unwrap_or_default()))
            })?;
            self.saved.insert(path.to_owned(), bytes);
        }
        let file = path.to_string_lossy();
        Ok(Remark::new(say!("saved", file = style::clean(&file))).with("saved", file))
    }
}

fn game_over() -> Mistake {
    Mistake::new(RefusalKind::GameOver, "game_over", say!("game-over"))
}
