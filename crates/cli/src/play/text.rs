//! Play for people: a picture, a prompt, and words for what happened.

use std::collections::BTreeMap;

use common::{Seat, Turn, text::tidy};

use super::{
    request::{Command, Request},
    session::{Response, Session},
    wording,
};
use crate::{
    console::{Console, Input},
    failure::Result,
    front::Front,
    out, say,
    scene::{Scene, Step},
    style::{self, BAD, FAINT, STRONG},
};

/// Clears the screen and what has scrolled off it.
const CLEAR: &[u8] = b"\x1b[H\x1b[2J\x1b[3J";

pub(super) fn play<F: Front>(mut session: Session<'_, F>) -> Result {
    let mut screen =
        Screen { console: Console::open(), drawn: None, viewer: None, unheard: [].into() };
    let result = screen.run(&mut session);
    if screen.console.is_pending() {
        screen.console.print(&say!("press-enter"))?;
        screen.console.ask("")?;
    }
    result
}

struct Screen {
    console: Console,
    /// The position that was last drawn.
    drawn: Option<(usize, usize, Turn)>,
    /// Whose secrets are on the screen.
    viewer: Option<Seat>,
    /// What was told since each person last had the screen.
    unheard: BTreeMap<Seat, Vec<String>>,
}

impl Screen {
    fn run<F: Front>(&mut self, session: &mut Session<'_, F>) -> Result {
        let (title, seed) =
            (style::paint(STRONG, wording::title::<F>()), session.scene().played.seed());
        self.console.print(&say!("welcome", title = title, seed = seed))?;
        loop {
            session.advance(&mut |scene, step| self.tell::<F>(scene, &step))?;
            if F::HAS_SECRETS && !self.hand_over(session.scene())? {
                return Ok(());
            }
            self.draw::<F>(session.scene())?;
            if session.scene().seating.people().next().is_none() {
                return Ok(());
            }
            let Some(input) = self.ask(session)? else { continue };
            let is_blank = matches!(&input, Input::Line(line) if tidy(line).is_empty());
            if is_blank && (F::ENTER.is_none() || session.scene().is_over()) {
                continue;
            }
            match session.respond(input, &mut |scene, step| self.tell::<F>(scene, &step))? {
                Response::Quit => return Ok(()),
                Response::Moved => {}
                Response::Show => self.drawn = None,
                Response::Undone(seat) => {
                    let undone = say!("undone", name = session.scene().name(seat));
                    self.console.print(&undone)?;
                    self.unheard = [(seat, vec![undone])].into();
                }
                Response::Remark(remark) => self.console.print(&remark.text)?,
                Response::Mistake(mistake) => {
                    self.console.print(&style::paint(BAD, style::wrap(&mistake.message)))?;
                    if let Some(suggestion) = wording::suggestion::<F>(session.scene(), &mistake) {
                        self.console.print(&style::paint(FAINT, style::wrap(&suggestion)))?;
                    }
                }
            }
        }
    }

    /// Gives `None` if a racing bot's answer came due first.
    fn ask<F: Front>(&mut self, session: &mut Session<'_, F>) -> Result<Option<Input>> {
        let scene = session.scene();
        let prompt = match scene.played.turn() {
            Turn::Seat(seat) => format!("{}> ", scene.name(seat)),
            Turn::Race(_) | Turn::Over => "> ".to_owned(),
        };
        match session.time_to_next_answer() {
            Some(time) => self.console.ask_within(&prompt, time),
            None => self.console.ask(&prompt).map(Some),
        }
    }

    fn tell<F: Front>(&mut self, scene: Scene<'_, F::Game>, step: &Step<F::Game>) -> Result {
        let lines: Vec<_> = F::tell(scene, step).iter().map(|line| style::wrap(line)).collect();
        if F::HAS_SECRETS {
            self.unheard.remove(&step.seat);
            for seat in scene.seating.people() {
                self.unheard.entry(seat).or_default().extend_from_slice(&lines);
            }
        }
        lines.iter().try_for_each(|line| self.console.print(line))
    }

    fn draw<F: Front>(&mut self, scene: Scene<'_, F::Game>) -> Result {
        let position = (scene.played.history().len(), scene.played.undos(), scene.played.turn());
        if self.drawn.replace(position) == Some(position) {
            return Ok(());
        }
        let mut text = format!("\n{}", F::draw(scene, scene.viewer()));
        if let Some(ending) = wording::ending::<F>(scene) {
            text = format!("{text}\n{ending}");
            if scene.seating.people().next().is_some() {
                text = format!("{text}\n{}", style::paint(FAINT, say!("after-the-end")));
            }
        }
        self.console.print(&text)
    }

    /// Hides one person's cards before the next sits down. Says whether the game goes on.
    fn hand_over<G: common::Game>(&mut self, scene: Scene<'_, G>) -> Result<bool> {
        let is_shared = out::is_interactive() && scene.seating.people().count() > 1;
        let Some(next) = scene.people_to_act().next().filter(|_| is_shared) else {
            return Ok(true);
        };
        match self.viewer.replace(next) {
            Some(last) if last == next => return Ok(true),
            Some(_) => {
                self.console.forget();
                out::write(CLEAR)?;
                self.unheard.get(&next).into_iter().flatten().try_for_each(out::line)?;
            }
            None => {}
        }
        Ok(match self.console.ask(&(say!("hand-over", name = scene.name(next)) + " "))? {
            Input::End => false,
            Input::Line(line) => Request::read(&line, &[]).command() != Some(Command::Quit),
            Input::TooLong => true,
        })
    }
}
