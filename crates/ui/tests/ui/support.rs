//! A whole session in memory.

use std::{io::Cursor, path::Path, time::Duration};

use common::Seed;
use serde_json::Value;
use ui::{
    files::{OpenFile, RecordedGame, loader},
    games::{self, BOARD_CATALOGUES},
    play::{SeatedMatch, Session, Task},
    prompt::{Conversation, Input, Request},
    setup::{GameSetup, PlayerSpec, Seating},
    study::GameReview,
    text::{Language, Mode, Prefs},
};

/// Every game's messages, in one language.
pub fn prefs(language: Language, mode: Mode) -> Prefs {
    let others = [
        games::beetle::CATALOGUE,
        games::pacman::CATALOGUE,
        games::point24::CATALOGUE,
        games::sevens::CATALOGUE,
    ];
    let mut prefs = Prefs::new(language, &[BOARD_CATALOGUES, &others].concat());
    prefs.mode = mode;
    prefs
}

/// Someone at a prompt.
pub struct Player<G: GameReview + GameSetup> {
    pub session: Session<G>,
    /// What was printed since the last line was typed.
    pub screen: String,
    /// All that the session asked for since then.
    pub requests: Vec<Request<Task>>,
    pub now: Duration,
}

impl<G: GameReview + GameSetup> Player<G> {
    /// Starts a game in English, with seed 1. `options` are named as the flags are.
    pub fn new(mode: Mode, options: Value, players: &str) -> Self {
        Self::with(&prefs(Language::English, mode), options, players, Seed::new(1))
    }

    pub fn with(prefs: &Prefs, options: Value, players: &str, seed: Seed) -> Self {
        Self::of(seated(prefs, options, players, seed))
    }

    pub fn of(seated: SeatedMatch<G>) -> Self {
        let (screen, requests, now) = Default::default();
        let mut player = Self { session: Session::new(seated), screen, requests, now };
        player.wait();
        player
    }

    /// Types a line, and gives what is printed in answer.
    pub fn enter(&mut self, line: &str) -> &str {
        self.session.hear(Input::Line(line.into()), self.now);
        self.wait()
    }

    /// The JSON reply to a line.
    pub fn send(&mut self, line: &str) -> Value {
        serde_json::from_str(self.enter(line)).unwrap()
    }

    /// The JSON reply to a line that must be accepted.
    #[track_caller]
    pub fn act(&mut self, line: &str) -> Value {
        let reply = self.send(line);
        assert_eq!(reply["ok"], true, "{line}: {reply}");
        reply
    }

    /// The reason for which a line is refused. It must change nothing.
    #[track_caller]
    pub fn refuse(&mut self, line: &str) -> Value {
        let (before, reply) = (self.act("show"), self.send(line));
        assert_eq!((&reply["ok"], self.act("show")), (&false.into(), before), "{line}: {reply}");
        reply["error"]["reason"].clone()
    }

    /// Lets the session run until it needs a line or something else from outside.
    pub fn wait(&mut self) -> &str {
        (self.screen, self.requests) = Default::default();
        loop {
            self.requests.push(self.session.poll(self.now));
            match self.requests.last() {
                Some(Request::Print(text)) => self.screen += &format!("{text}\n"),
                Some(
                    Request::Do(Task::Autosave)
                    | Request::Clear
                    | Request::Status(_)
                    | Request::Pause(_),
                ) => {}
                _ => return &self.screen,
            }
        }
    }
}

pub fn seated<G: GameSetup>(
    prefs: &Prefs,
    options: Value,
    players: &str,
    seed: Seed,
) -> SeatedMatch<G> {
    let players = PlayerSpec::list(prefs, players).unwrap();
    let options = serde_json::from_value(options).unwrap();
    let setup = G::setup(prefs, options, Some(players.len()), seed).unwrap();
    let played = setup.start(prefs, seed).unwrap();
    let seating =
        Seating::filled(prefs, players, played.game().seats(), G::BOTS.opponent()).unwrap();
    let bot = |player: &PlayerSpec| match player {
        PlayerSpec::Bot(kind) => G::BOTS.entrant(*kind),
        _ => None,
    };
    let entrants = seating.players().iter().map(bot).collect();
    SeatedMatch::new(prefs, played, seating, entrants)
}

pub fn open(prefs: &Prefs, name: &str, text: &str) -> OpenFile {
    let bytes = Box::new(Cursor::new(text.to_owned()));
    OpenFile::new(prefs, Path::new(name), bytes, Default::default())
}

/// The first game of a PGN, an SGF or a record.
pub fn recorded<G: GameReview>(prefs: &Prefs, text: &str) -> RecordedGame<G> {
    loader::first(loader::load(open(prefs, "game", text), G::FORMAT), &mut Vec::new()).unwrap()
}

/// Lets a conversation go on, and gives what it prints and the first request of another kind.
pub fn run<C: Conversation>(conversation: &mut C) -> (String, Request<C::Task>) {
    let mut printed = String::new();
    loop {
        match conversation.poll(Duration::ZERO) {
            Request::Print(text) => printed += &format!("{text}\n"),
            Request::Status(_) => {}
            request => return (printed, request),
        }
    }
}

/// Types a line, and then [runs](run) the conversation.
pub fn enter<C: Conversation>(conversation: &mut C, line: &str) -> (String, Request<C::Task>) {
    conversation.hear(Input::Line(line.into()), Duration::ZERO);
    run(conversation)
}
