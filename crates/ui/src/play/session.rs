use std::{collections::VecDeque, time::Duration};

use super::{
    context::MatchContext,
    game_clock,
    game_text::GameText,
    interpreter::{Interpreter, Response},
    json::JsonReplies,
    screen::Screen,
    seated::{Played, SeatedMatch},
};
use crate::{
    prompt::{
        line::Input,
        reply::{InputError, Reply},
        request::Request,
    },
    say,
    setup::game_setup::GameSetup,
    study::{coach::Coach, game_review::GameReview},
    text::style,
};

/// A match at a prompt.
///
/// Call [`poll`](Self::poll) and meet each request, until one is [`Request::Leave`]. Each `now` is
/// the time since the session began. A script's stays at zero, so that it gives the same game
/// every time.
pub struct Session<G: GameReview + GameSetup> {
    interpreter: Interpreter<G>,
    output: Output<G>,
    requests: VecDeque<Request>,
}

enum Output<G: GameText> {
    Text(Screen),
    Json(JsonReplies<G>),
}

impl<G: GameReview + GameSetup> Session<G> {
    pub fn new(seated: SeatedMatch<G>) -> Self {
        let mut requests = VecDeque::new();
        let output = match seated.context().prefs.is_json() {
            true => Output::Json(JsonReplies::default()),
            false => Output::Text(Screen::new(seated.context(), &mut requests)),
        };
        Self { interpreter: Interpreter::new(seated), output, requests }
    }

    /// Warns people of a blunder before it is played.
    pub fn start_coaching(&mut self) {
        self.interpreter.coach = Some(Coach::new());
    }

    pub fn context(&self) -> MatchContext<'_, G> {
        self.interpreter.context()
    }

    pub fn seated(&self) -> &SeatedMatch<G> {
        &self.interpreter.seated
    }

    pub fn into_seated(self) -> SeatedMatch<G> {
        self.interpreter.seated
    }

    /// Plays on as far as the next request.
    pub fn poll(&mut self, now: Duration) -> Request {
        loop {
            if let Some(request) = self.requests.pop_front() {
                return request;
            }
            match self.interpreter.advance(now) {
                Some(played) => self.announce(played),
                None => self.ask(),
            }
        }
    }

    /// Takes the answer to a [`Request::Ask`].
    pub fn hear(&mut self, input: Input, now: Duration) {
        if let Output::Text(screen) = &mut self.output
            && !self.interpreter.coach.as_ref().is_some_and(Coach::is_asking)
            && screen.intercepts(self.interpreter.context(), &input)
        {
            return;
        }
        let response = self.interpreter.respond(input, now);
        self.show(response);
    }

    /// Takes the result of a [`Request::Save`]: the file's whole name, or why it was not written.
    pub fn saved(&mut self, result: Result<String, String>) {
        let prefs = self.context().prefs;
        let reply = |file: String| {
            Reply::new(say!(prefs, "saved", file = style::clean(&file))).with("saved", file)
        };
        self.answer(
            result.map(reply).map_err(|why| InputError::illegal("cannot_save", style::clean(&why))),
        );
    }

    /// Takes the result of a request that was met outside.
    pub fn answer(&mut self, answer: Result<Reply, InputError>) {
        self.show(answer.map_or_else(Response::Refused, Response::Reply));
    }

    /// A move is acknowledged only once it is in the record.
    fn announce(&mut self, played: Played<G>) {
        self.requests.push_back(Request::Autosave);
        match (played, &mut self.output) {
            (Played::Step(step), Output::Text(screen)) => {
                screen.describe(self.interpreter.context(), &step, &mut self.requests);
            }
            (Played::Step(step), Output::Json(replies)) => replies.events.extend(step.events),
            (Played::Forfeit, _) => {}
        }
    }

    fn ask(&mut self) {
        match &mut self.output {
            Output::Text(screen) => {
                let within = self.interpreter.time_to_next_answer();
                let (context, waited) =
                    (self.interpreter.context(), self.interpreter.seated.waited());
                screen.ask(context, within, &mut self.requests);
                if let Some(Request::Ask { prompt, within }) = self.requests.back_mut()
                    && let Some((timed, left)) = game_clock::prompt(context, waited)
                {
                    (*prompt, *within) = (timed, Some(left));
                }
            }
            Output::Json(replies) => self.requests.extend([
                Request::Print(replies.take(self.interpreter.context()).to_string()),
                Request::Ask { prompt: String::new(), within: None },
            ]),
        }
    }

    fn show(&mut self, response: Response) {
        if let Response::Undone(_) | Response::Reply(_) = response {
            self.requests.push_back(Request::Autosave);
        }
        match (response, &mut self.output) {
            (Response::Request(request), _) => self.requests.push_back(request),
            (response, Output::Text(screen)) => {
                screen.show(self.interpreter.context(), response, &mut self.requests);
            }
            (response, Output::Json(replies)) => replies.response = Some(response),
        }
    }
}
