//! The text output of a match: the position, the prompt, and sentences about what happened.

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use common::{Game, Seat, Turn, text::tidy};

use super::{GameText, Kind, MatchContext, Step, Task, interpreter::Response, level, wording};
use crate::{
    prompt::{Input, Request},
    say,
    text::style::{self, BAD, FAINT, STRONG},
};

/// How long a bot's roll stays on the screen. At a large table it is less, so that a whole round
/// of rolls takes at most `ROUND`.
const ROLL: Duration = Duration::from_millis(700);
const ROUND: Duration = Duration::from_secs(3);

type Requests = VecDeque<Request<Task>>;

/// What the screen shows at present.
#[derive(Default)]
pub(super) struct Screen {
    /// The position that was last drawn.
    drawn: Option<(usize, usize, Turn)>,
    /// Whose secrets are on the screen.
    viewer: Option<Seat>,
    /// What has happened since each person last acted. It is shown again when they sit down.
    unheard: BTreeMap<Seat, Vec<String>>,
    /// Whether the prompt only waits for the next person to sit down.
    is_handing_over: bool,
}

impl Screen {
    pub fn new<G: GameText>(context: MatchContext<'_, G>, requests: &mut Requests) -> Self {
        let prefs = context.prefs;
        let (title, seed) =
            (prefs.paint(STRONG, wording::title::<G>(prefs)), context.played.seed());
        requests.push_back(Request::Print(say!(prefs, "welcome", title, seed)));
        if context.seating.people().next().is_some() {
            let level =
                level::describe(context).map(|it| say!(prefs, "level-can-change", level = it));
            requests.extend(level.map(|it| Request::Print(prefs.paint(FAINT, style::wrap(&it)))));
            requests.extend(thinking(context));
        }
        Self::default()
    }

    pub fn describe<G: GameText>(
        &mut self,
        context: MatchContext<'_, G>,
        step: &Step<G>,
        requests: &mut Requests,
    ) {
        let lines: Vec<_> =
            G::describe_step(context, step).iter().map(|line| style::wrap(line)).collect();
        if G::KIND.has_secrets() {
            self.unheard.remove(&step.seat);
            for seat in context.seating.people() {
                self.unheard.entry(seat).or_default().extend_from_slice(&lines);
            }
        }
        requests.extend(lines.into_iter().map(Request::Print));
        let goes_on = !context.is_over() && context.people_to_act().next().is_none();
        if G::KIND == Kind::Dice && goes_on && context.prefs.is_interactive() {
            let time = ROLL.min(ROUND / context.game().seats() as u32);
            let picture = format!("\n{}", G::draw(context, context.viewer()));
            requests.extend([Request::Status(picture), Request::Pause(time)]);
        }
        requests.extend(thinking(context));
    }

    /// Draws the position if it is new, and prompts. `within` is when a racing bot will answer.
    pub fn ask<G: GameText>(
        &mut self,
        context: MatchContext<'_, G>,
        within: Option<Duration>,
        requests: &mut Requests,
    ) {
        if G::KIND.has_secrets() && self.hand_over(context, requests) {
            return;
        }
        requests.extend(self.draw(context).map(Request::Print));
        requests.push_back(match context.played.turn() {
            _ if context.seating.people().next().is_none() => Request::Leave,
            Turn::Seat(seat) => {
                Request::Ask { prompt: format!("{}> ", context.name(seat)), within }
            }
            Turn::Race(_) | Turn::Over => Request::Ask { prompt: "> ".to_owned(), within },
        });
    }

    /// Whether the input only asks for the prompt again: a blank line, or the key that says that the
    /// next person has sat down.
    pub fn ignores<G: GameText>(&mut self, context: MatchContext<'_, G>, input: &Input) -> bool {
        let was_handing_over = std::mem::take(&mut self.is_handing_over);
        match input {
            _ if was_handing_over => !input.is_quit(),
            Input::Line(line) => {
                tidy(line).is_empty()
                    && (G::enter(context, context.viewer()).is_none() || context.is_over())
            }
            Input::TooLong | Input::End => false,
        }
    }

    pub fn show<G: GameText>(
        &mut self,
        context: MatchContext<'_, G>,
        response: Response,
        requests: &mut Requests,
    ) {
        let (prefs, mut print) = (context.prefs, |text| requests.push_back(Request::Print(text)));
        match response {
            Response::Moved | Response::Request(_) => {}
            Response::Show => self.drawn = None,
            Response::Undone(seat) => {
                let undone = say!(prefs, "undone", name = context.name(seat));
                print(undone.clone());
                self.unheard = [(seat, vec![undone])].into();
            }
            Response::Reply(reply) => print(reply.text),
            Response::Refused(error) => {
                print(prefs.paint(BAD, style::wrap(&error.message)));
                if let Some(suggestion) = wording::suggestion(context, &error) {
                    print(prefs.paint(FAINT, style::wrap(&suggestion)));
                }
            }
        }
    }

    fn draw<G: GameText>(&mut self, context: MatchContext<'_, G>) -> Option<String> {
        let MatchContext { prefs, played, .. } = context;
        let position = (played.history().len(), played.undos(), played.turn());
        if self.drawn.replace(position) == Some(position) {
            return None;
        }
        let mut text = format!("\n{}", G::draw(context, context.viewer()));
        if let Some(ending) = wording::ending(context) {
            text = format!("{text}\n{ending}");
            if context.seating.people().next().is_some() {
                text = format!("{text}\n{}", prefs.paint(FAINT, say!(prefs, "after-the-end")));
            }
        }
        Some(text)
    }

    /// Hides one person's cards before the next sits down. Returns whether it prompted for them.
    fn hand_over<G: Game>(
        &mut self,
        context: MatchContext<'_, G>,
        requests: &mut Requests,
    ) -> bool {
        let is_shared = context.prefs.is_interactive() && context.seating.people().count() > 1;
        let Some(next) = context.people_to_act().next().filter(|_| is_shared) else { return false };
        match self.viewer.replace(next) {
            Some(last) if last == next => return false,
            Some(_) => {
                requests.push_back(Request::Clear);
                requests.extend(
                    self.unheard.get(&next).into_iter().flatten().cloned().map(Request::Print),
                );
            }
            None => {}
        }
        let prompt = say!(context.prefs, "hand-over", name = context.name(next)) + " ";
        requests.push_back(Request::Ask { prompt, within: None });
        self.is_handing_over = true;
        true
    }
}

/// The board and a "thinking" line, which a person sees while a bot or an engine is to move.
fn thinking<G: GameText>(context: MatchContext<'_, G>) -> Option<Request<Task>> {
    let (prefs, Turn::Seat(seat)) = (context.prefs, context.played.turn()) else { return None };
    let is_waiting = prefs.is_interactive() && context.seating.people().next().is_some();
    (G::KIND.is_board() && is_waiting && !context.seating.is_person(seat)).then(|| {
        let thinking = prefs.paint(STRONG, say!(prefs, "thinking", name = context.name(seat)));
        Request::Status(format!("\n{}\n{thinking}", G::draw(context, context.viewer())))
    })
}
