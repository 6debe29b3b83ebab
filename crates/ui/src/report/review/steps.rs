//! Builds the steps of a game, with their pictures, for the HTML page to go through.

use arena::review::{Choice, Grade};
use common::{Seat, Turn};
use maud::html;

use super::{
    GameReport, Marked, Report, Subject,
    model::{Line, Step},
};
use crate::{
    play::Kind,
    say,
    study::{
        Verdict, Verdicts,
        game_review::{self, grade_mark, grade_name},
    },
    text::Prefs,
};

/// A seat that is not at the table, and so sees only what is public.
const STRANGER: Seat = Seat::new(u8::MAX);

/// Adds the start, each move and the end to a report, with their pictures.
pub(super) fn add<G: GameReport>(
    prefs: &Prefs,
    subject: &Subject<G>,
    review: &Verdicts<G>,
    report: &mut Report,
) {
    report.flips = G::KIND == Kind::Board { flips: true };
    let mut writer = Writer { prefs, subject, report };
    let nodes = subject.tree.mainline().filter(|node| node.action().is_some());
    let comments: Vec<_> = nodes.map(|node| node.comment()).collect();
    let mut choices = subject.moves().peekable();
    if let Some(first) = choices.peek() {
        let (viewer, comment) = (writer.viewer(first), subject.tree.root().comment());
        writer.add_still("review-start", first.game(), viewer, Vec::new(), comment);
    }
    while let Some(choice) = choices.next() {
        let after = choice.carried_out().map(|(game, _)| game);
        // If the rules refuse a file's move, show the position before the next move instead.
        let after = after.as_ref().or(choices.peek().map(Choice::game));
        writer.add_move(&choice, review.at(choice.index()), after, comments[choice.index()]);
        if let Some(end) = after.cloned().filter(|_| choices.peek().is_none()) {
            let viewer = if G::KIND.has_secrets() { STRANGER } else { subject.reader() };
            writer.add_still("review-end", &end, viewer, vec![writer.report.result.clone()], "");
        }
    }
}

/// The position before an error, with the move played and the better one.
pub(super) fn error_figure<G: GameReport>(
    prefs: &Prefs,
    subject: &Subject<G>,
    choice: &Choice<G>,
    error: &Verdict<G>,
) -> String {
    let marks = Marked { played: Some(choice.action()), better: Some(error.best().action()) };
    let viewer = if G::KIND.has_secrets() { choice.seat() } else { subject.reader() };
    choice.game().figure(prefs, viewer, marks)
}

struct Writer<'a, G: GameReport> {
    prefs: &'a Prefs,
    subject: &'a Subject<G>,
    report: &'a mut Report,
}

impl<G: GameReport> Writer<'_, G> {
    fn viewer(&self, choice: &Choice<G>) -> Seat {
        match (G::KIND.has_secrets(), self.subject.hides(choice)) {
            (false, _) => self.subject.reader(),
            (true, false) => choice.seat(),
            (true, true) => STRANGER,
        }
    }

    /// Stores a picture of `game` and returns its number. If the board can be flipped, the view
    /// from the opponent's side is stored under the next number.
    fn picture(&mut self, game: &G, viewer: Seat, marks: Marked<'_, G>) -> usize {
        let mut figure = game.figure(self.prefs, viewer, Marked { ..marks });
        if let Some(name) = self.subject.names.get(viewer.index()).filter(|_| G::KIND.has_secrets())
        {
            let caption = html! { p.caption { (say!(self.prefs, "review-hand", name)) } };
            figure += &caption.into_string();
        }
        let number = self.report.frames.push(&figure);
        if self.report.flips {
            let opponent = Seat::new(u8::from(viewer == Seat::FIRST));
            self.report.frames.push(&game.figure(self.prefs, opponent, marks));
        }
        number
    }

    fn add_still(
        &mut self,
        id: &str,
        game: &G,
        viewer: Seat,
        sentences: Vec<String>,
        comment: &str,
    ) {
        let (label, picture) = (say!(self.prefs, id), self.picture(game, viewer, Marked::NOTHING));
        let step = Step { label, picture, sentences, comment: comment.into(), ..Step::default() };
        self.report.steps.push(step);
    }

    fn add_move(
        &mut self,
        choice: &Choice<G>,
        judged: Option<&Verdict<G>>,
        after: Option<&G>,
        comment: &str,
    ) {
        let (prefs, viewer) = (self.prefs, self.viewer(choice));
        let error = judged.filter(|judged| judged.grade() > Grade::Good);
        let better = error.map(|error| error.best().action());
        // A chess error is drawn before the move, for its arrows. Go can always show the move made.
        let shows_move_made = G::KIND.is_board() && !(self.report.flips && error.is_some());
        let after = after.filter(|_| shows_move_made);
        let played = (after.is_none() && viewer != STRANGER).then(|| choice.action());
        let picture =
            self.picture(after.unwrap_or(choice.game()), viewer, Marked { played, better });

        let (name, grade) =
            (&self.subject.names[choice.seat().index()], judged.map(|it| it.grade()));
        let label = match self.subject.concealed(choice) {
            Some(_) => {
                format!("{} {}", G::number(choice), say!(prefs, format!("{}-concealed", G::NAME)))
            }
            None => game_review::label(prefs, choice) + grade.map_or("", grade_mark),
        };
        let mut step = Step { label, picture, grade, comment: comment.into(), ..Step::default() };
        step.sentences.push(match judged {
            Some(judged) if error.is_some() => {
                say!(prefs, "review-graded", name, grade = grade_name(prefs, judged.grade()))
            }
            Some(judged) => {
                say!(prefs, "review-sound", name, chance = game_review::percent(judged.after()))
            }
            None => name.clone(),
        });
        if let Some(error) = error {
            step.sentences.extend(game_review::cost_and_reason(prefs, error));
            for (id, actions) in game_review::lines(choice, error) {
                match G::KIND.is_board() {
                    true => step.lines.push(self.line(id, choice, &actions)),
                    false => step.sentences.push(say!(
                        prefs,
                        id,
                        line = G::line(prefs, choice, &actions)
                    )),
                }
            }
        }
        self.report.steps.push(step);
    }

    /// A line from the position of `choice`, with a picture after each of its moves.
    fn line(&mut self, id: &str, choice: &Choice<G>, actions: &[G::Action]) -> Line {
        let mut game = choice.game().clone();
        let moves = actions.iter().zip(choice.index()..).map_while(|(action, index)| {
            let Turn::Seat(seat) = game.turn() else { return None };
            let next = Choice::new(game.clone(), index, seat, action.clone());
            game.apply(seat, action.clone()).ok()?;
            let picture = self.picture(&game, self.subject.reader(), Marked::NOTHING);
            Some((game_review::label(self.prefs, &next), picture))
        });
        Line { moves: moves.collect(), title: say!(self.prefs, id, line = "") }
    }
}
