use std::{collections::BTreeMap, ops::ControlFlow};

use arena::review::{Choice, Review};
use common::{Game, Level, Seat};

use crate::{
    play::{context::MatchContext, wording},
    say,
    study::game_review::GameReview,
    text::style,
};

type Choices<'a, G> = Box<dyn Iterator<Item = Choice<G>> + Send + 'a>;

/// A game to be reviewed, whether a match or a file holds it.
pub struct Subject<'a, G: Game> {
    /// By seat, and safe to print.
    pub names: Vec<String>,
    /// The seats that people played, if that is known.
    pub people: Vec<Seat>,
    /// How it ended, in words.
    pub result: String,
    /// How many actions it has.
    pub length: usize,
    /// The file's own comments, by the index of their move.
    pub comments: BTreeMap<usize, String>,
    /// The game as it stands, if it may go on.
    unfinished: Option<&'a G>,
    /// Made afresh for each pass, since every position at once could fill the memory.
    choices: Box<dyn Fn() -> Choices<'a, G> + 'a>,
}

impl<'a, G: GameReview> Subject<'a, G> {
    pub fn of_match(context: MatchContext<'a, G>) -> Self {
        let MatchContext { prefs, played, .. } = context;
        let result = match (played.forfeited(), played.outcome()) {
            (Some((seat, why)), _) => wording::forfeit(prefs, context.name(seat), why),
            (None, Some(outcome)) => G::verdict(context, &outcome),
            (None, None) => say!(prefs, "unfinished"),
        };
        Self {
            names: context.seats().map(|seat| context.name(seat).to_owned()).collect(),
            people: context.seating.people().collect(),
            result: style::clean(&anstream::adapter::strip_str(&result).to_string()),
            length: played.history().len(),
            comments: BTreeMap::new(),
            unfinished: (!context.is_over()).then(|| played.game()),
            choices: Box::new(|| Box::new(Choice::all_of(played))),
        }
    }

    /// A game between two from a PGN or SGF file. The texts are the file's, as they are.
    pub fn of_file<I: Iterator<Item = Choice<G>> + Send + 'a>(
        names: [String; 2],
        result: &str,
        comments: Vec<String>,
        choices: impl Fn() -> I + 'a,
    ) -> Self {
        Self {
            names: names.iter().map(|name| style::excerpt(name, 24)).collect(),
            people: Vec::new(),
            result: style::excerpt(result, 40),
            length: comments.len(),
            comments: comments.into_iter().enumerate().filter(|(_, it)| !it.is_empty()).collect(),
            unfinished: None,
            choices: Box::new(move || Box::new(choices())),
        }
    }

    /// Every action of play, in order.
    pub fn moves(&self) -> impl Iterator<Item = Choice<G>> + Send + use<'a, G> {
        (self.choices)().filter(G::is_play)
    }

    /// Each seat with its player's name.
    pub fn seats(&self) -> impl Iterator<Item = (Seat, &String)> {
        Seat::all(self.names.len()).zip(&self.names)
    }

    /// Whose side the game is seen from.
    pub fn reader(&self) -> Seat {
        self.people.first().copied().unwrap_or(Seat::FIRST)
    }

    /// The person, if there is just one.
    fn lone_person(&self) -> Option<Seat> {
        if let [seat] = self.people[..] { Some(seat) } else { None }
    }

    /// Whether a verdict on this move would show cards that are still hidden from the reader.
    pub fn hides(&self, choice: &Choice<G>) -> bool {
        hides(self.unfinished, self.lone_person(), choice)
    }

    /// Judges every move that may be shown. `on_move` hears of each, and can stop the work.
    pub fn judge(
        &self,
        level: Option<Level>,
        on_move: impl Fn() -> ControlFlow<()> + Send + Sync,
    ) -> Option<Review<G::Action>> {
        if G::evaluator(level).is_none() {
            return Some(Review::default());
        }
        let (unfinished, person) = (self.unfinished, self.lone_person());
        let shown = self.moves().filter(move |choice| !hides(unfinished, person, choice));
        Review::with_progress(shown, || G::evaluator(level).expect("it had one just now"), on_move)
    }
}

fn hides<G: GameReview>(unfinished: Option<&G>, person: Option<Seat>, choice: &Choice<G>) -> bool {
    person != Some(choice.seat()) && unfinished.is_some_and(|now| now.keeps_secret(choice))
}
