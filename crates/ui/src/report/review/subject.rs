use arena::review::{Choice, Review, ReviewError};
use common::{Game, GameTree, Seat};

use crate::{
    files::RecordedGame,
    play::{MatchContext, wording},
    say,
    setup::Seating,
    study::{GameReview, OnProgress, SharedJudge, Verdicts},
    text::{Prefs, style},
};

/// A game to be reviewed, whether a match or a file holds it.
pub struct Subject<G: Game> {
    pub tree: GameTree<G>,
    /// The players' whole names by seat, made safe to print.
    pub names: Vec<String>,
    /// The seats that people played, if that is known.
    pub people: Vec<Seat>,
    /// How the game ended, in words.
    pub result: String,
    /// The judge of the moves. `None` for a game that has no choices to judge.
    pub judge: Option<SharedJudge<G>>,
    /// The current position, if the game is not over. Its hidden cards must stay hidden.
    unfinished: Option<G>,
}

impl<G: GameReview> Subject<G> {
    pub fn of_match(context: MatchContext<'_, G>) -> Self {
        let MatchContext { prefs, played, .. } = context;
        let result = match (played.forfeited(), played.outcome()) {
            (Some((seat, why)), _) => wording::forfeit(prefs, context.name(seat), why),
            (None, Some(outcome)) => G::verdict(context, &outcome),
            (None, None) => say!(prefs, "unfinished"),
        };
        Self {
            tree: played.into(),
            names: context
                .seats()
                .map(|seat| style::clean(context.seating.full_name(seat)))
                .collect(),
            people: context.seating.people().collect(),
            result: style::clean(&anstream::adapter::strip_str(&result).to_string()),
            judge: G::judge(None),
            unfinished: (!context.is_over()).then(|| played.game().clone()),
        }
    }

    pub fn of_file(prefs: &Prefs, mut game: RecordedGame<G>) -> Self {
        if let Some(record) = &game.record {
            let seating = Seating::of(prefs, &game);
            return Self::of_match(MatchContext::new(prefs, record.played(), &seating));
        }
        game.tree.remove_review();
        let sides = G::FORMAT.into_iter().flat_map(|format| format.sides);
        let name = |(name, side): (&String, &str)| match name.trim() {
            "" => say!(prefs, side),
            name => style::clean(name),
        };
        Self {
            names: game.tree.players().iter().zip(sides).map(name).collect(),
            people: Vec::new(),
            result: style::excerpt(game.tree.result().unwrap_or_default(), 40),
            judge: G::judge(None),
            unfinished: None,
            tree: game.tree,
        }
    }

    /// How many actions the game has.
    pub fn length(&self) -> usize {
        self.tree.mainline().filter_map(|node| node.action()).count()
    }

    /// Every move, in order. They are replayed on each call, as storing them all could fill memory.
    pub fn moves(&self) -> impl Iterator<Item = Choice<G>> + Send {
        Choice::all_in(&self.tree).filter(|it| self.judge.iter().all(|judge| judge.is_move(it)))
    }

    /// Each seat with its player's name.
    pub fn seats(&self) -> impl Iterator<Item = (Seat, &String)> {
        Seat::all(self.names.len()).zip(&self.names)
    }

    /// Whose side the game is seen from.
    pub fn reader(&self) -> Seat {
        self.people.first().copied().unwrap_or(Seat::FIRST)
    }

    /// Whether a verdict on this move would show cards that are still hidden from the reader. Only
    /// a person who plays alone may see their own.
    pub fn hides(&self, choice: &Choice<G>) -> bool {
        self.people != [choice.seat()]
            && self.unfinished.as_ref().is_some_and(|now| now.keeps_secret(choice))
    }

    /// What stands for the move, if it is a secret one that may not be shown.
    pub fn concealed(&self, choice: &Choice<G>) -> Option<&'static str> {
        G::concealed(choice.action()).filter(|_| self.hides(choice))
    }

    /// Judges the moves that are `wanted` and may be shown.
    pub fn judge(
        &self,
        prefs: &Prefs,
        wanted: &(dyn Fn(&Choice<G>) -> bool + Sync),
        on_progress: OnProgress<'_>,
    ) -> Result<Verdicts<G>, ReviewError> {
        let Some(judge) = &self.judge else { return Ok(Review::default()) };
        let shown = || self.moves().filter(|choice| wanted(choice) && !self.hides(choice));
        judge.review(prefs, &|| Box::new(shown()), on_progress)
    }
}
