use std::{collections::VecDeque, time::Duration};

use super::{
    Acted, Advise, GameText, MatchContext, SeatedMatch, Task, Warn, game_clock,
    held_move::HeldMove,
    interpreter::{Interpreter, Response},
    json::JsonReplies,
    screen::Screen,
};
use crate::{
    prompt::{Conversation, Input, InputError, Reply, Request},
    say,
    text::style,
};

/// A match played at a prompt. The interpreter changes the match, and the output reports it.
pub struct Session<G: GameText> {
    interpreter: Interpreter<G>,
    output: Output<G>,
    requests: VecDeque<Request<Task>>,
}

enum Output<G: GameText> {
    Text(Screen),
    Json(JsonReplies<G>),
}

impl<G: GameText> Conversation for Session<G> {
    type Task = Task;

    fn poll(&mut self, now: Duration) -> Request<Task> {
        loop {
            if let Some(request) = self.requests.pop_front() {
                return request;
            }
            match self.interpreter.advance(now) {
                Some(acted) => self.announce(acted),
                None => self.ask(),
            }
        }
    }

    fn hear(&mut self, input: Input, now: Duration) {
        if let Output::Text(screen) = &mut self.output
            && !self.interpreter.held_move.as_ref().is_some_and(HeldMove::is_holding)
            && screen.ignores(self.interpreter.context(), &input)
        {
            return;
        }
        let response = self.interpreter.respond(input, now);
        self.show(response);
    }
}

impl<G: GameText> Session<G> {
    pub fn new(seated: SeatedMatch<G>) -> Self {
        let mut requests = VecDeque::new();
        let output = match seated.context().prefs.is_json() {
            true => Output::Json(JsonReplies::default()),
            false => Output::Text(Screen::new(seated.context(), &mut requests)),
        };
        Self { interpreter: Interpreter::new(seated), output, requests }
    }

    /// From now on, `hint` asks `advise` first.
    pub fn take_hints_from(&mut self, advise: Advise<G>) {
        self.interpreter.advise = Some(advise);
    }

    /// From now on, a person's move is held back if `warn` has a warning for it.
    pub fn start_coaching(&mut self, warn: Warn<G>) {
        self.interpreter.held_move = Some(HeldMove::new(warn));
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

    /// Takes the result of a [`Task::Save`]: the file's whole name, or why it was not written.
    pub fn saved(&mut self, result: Result<String, String>) {
        let prefs = self.context().prefs;
        let reply = |file: String| {
            Reply::new(say!(prefs, "saved", file = style::clean(&file))).with("saved", file)
        };
        self.answer(result.map(reply).map_err(|why| InputError::illegal("cannot_save", why)));
    }

    /// Shows the result of a task other than a save, such as a [`Task::Review`].
    pub fn answer(&mut self, answer: Result<Reply, InputError>) {
        self.show(answer.map_or_else(Response::Refused, Response::Reply));
    }

    /// Requests an autosave and then shows the move, so that a crash loses no move that was seen.
    fn announce(&mut self, acted: Acted<G>) {
        self.requests.push_back(Request::Do(Task::Autosave));
        match (acted, &mut self.output) {
            (Acted::Step(step), Output::Text(screen)) => {
                screen.describe(self.interpreter.context(), &step, &mut self.requests);
            }
            (Acted::Step(step), Output::Json(replies)) => replies.events.extend(step.events),
            (Acted::Forfeit, _) => {}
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
            self.requests.push_back(Request::Do(Task::Autosave));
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
