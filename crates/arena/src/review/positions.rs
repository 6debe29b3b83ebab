//! Values each position of a game once, so that one move's `after` is the next move's `before`.

use std::collections::BTreeSet;

use common::{ActionValue, Effort, Evaluator, Game, Judge, Seat, Seed, Turn, View};

use super::{
    choice::Choice,
    judgement::{Judged, Judgement},
    reviewer::{ReviewError, Work},
};

type Value<G> = ActionValue<<G as Game>::Action>;

/// What the searches have found for one move.
struct Found<G: Game> {
    action: G::Action,
    /// The best action in the position before the move.
    best: Option<Value<G>>,
    after: After<G>,
    is_deep: bool,
    is_deep_after: bool,
}

/// Where the value of a move comes from.
enum After<G: Game> {
    /// The next move is made in the position that this one leads to.
    NextMove,
    /// No recorded move follows on from this one, so it has a search of its own.
    Searched(Option<Value<G>>),
}

/// The values of the move played and of the best move.
struct Values<G: Game> {
    played: Value<G>,
    best: Value<G>,
    /// Whether the move beat the search's choice, so that its position's value comes from later on.
    beats_search: bool,
}

/// Judges the moves by the values of the positions between them.
///
/// Every position is searched at the usual effort. Those on either side of a suspected error are
/// then searched deeply. That can make a neighbouring move suspect, so this repeats until every
/// suspected move has had its deep searches.
pub(super) fn judge<G: Judge, I: Iterator<Item = Choice<G>> + Send>(
    moves: impl Fn() -> I,
    work: &mut Work<'_, G>,
) -> Result<Vec<Judged<G>>, ReviewError> {
    let mut found = outline(moves());
    let mut wanted: BTreeSet<_> = (0..found.len()).flat_map(|at| around(&found, at)).collect();
    let mut effort = Effort::Usual;
    loop {
        search(moves(), &mut found, &wanted, effort, work)?;
        let values = values(&found);
        let is_suspect = |(choice, values): (Choice<G>, &Option<Values<G>>)| {
            values.as_ref().is_some_and(|it| G::is_suspect(choice.view(), &it.played, &it.best))
        };
        // A suspect's value may come from the moves after it, so those are searched deeply too.
        let mut is_needed = false;
        let needed = moves().zip(&values).enumerate().filter_map(|(at, weighed)| {
            let passes_back = is_needed && weighed.1.as_ref().is_some_and(|it| it.beats_search);
            is_needed = passes_back || is_suspect(weighed);
            is_needed.then_some(at)
        });
        let searches = needed.flat_map(|at| around(&found, at));
        wanted = searches.filter(|search| !search.is_deep(&found)).collect();
        effort = Effort::Deep;
        if wanted.is_empty() {
            break;
        }
    }
    let judge = |(choice, values): (Choice<G>, Option<Values<G>>)| {
        let Values { played, best, .. } = values?;
        Some(Judgement::of_values(&choice, played, best).by_the_rules_of(&choice))
    };
    Ok(moves().zip(values(&found)).filter_map(judge).collect())
}

/// A search of the position before or after the move with this index.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Search {
    Before(usize),
    After(usize),
}

impl Search {
    fn is_deep<G: Game>(self, found: &[Found<G>]) -> bool {
        match self {
            Self::Before(at) => found[at].is_deep,
            Self::After(at) => found[at].is_deep_after,
        }
    }
}

/// The two searches that value a move.
fn around<G: Game>(found: &[Found<G>], at: usize) -> [Search; 2] {
    match found[at].after {
        After::NextMove => [Search::Before(at), Search::Before(at + 1)],
        After::Searched(_) => [Search::Before(at), Search::After(at)],
    }
}

/// The moves with no values yet. A file may set up a new position between two of them.
fn outline<G: Game>(moves: impl Iterator<Item = Choice<G>>) -> Vec<Found<G>> {
    let (mut moves, mut found) = (moves.peekable(), Vec::new());
    while let Some(choice) = moves.next() {
        let leads_to_next = moves.peek().zip(reply_position(&choice)).is_some_and(|(next, it)| {
            let (game, seat) = it;
            seat == next.seat() && game.view(seat).legal_actions() == next.view().legal_actions()
        });
        let after = if leads_to_next { After::NextMove } else { After::Searched(None) };
        let action = choice.action().clone();
        found.push(Found { action, best: None, after, is_deep: false, is_deep_after: false });
    }
    found
}

/// The game after a move and the opponent, if the move is legal and it is then the opponent's turn.
fn reply_position<G: Game>(choice: &Choice<G>) -> Option<(G, Seat)> {
    let mut game = choice.game().clone();
    game.apply(choice.seat(), choice.action().clone()).ok()?;
    let Turn::Seat(seat) = game.turn() else { return None };
    (seat != choice.seat()).then_some((game, seat))
}

fn search<G: Judge>(
    moves: impl Iterator<Item = Choice<G>> + Send,
    found: &mut [Found<G>],
    wanted: &BTreeSet<Search>,
    effort: Effort,
    work: &mut Work<'_, G>,
) -> Result<(), ReviewError> {
    let jobs = moves.enumerate().flat_map(|(at, choice)| {
        let searches = [Search::Before(at), Search::After(at)].into_iter();
        searches.filter(|it| wanted.contains(it)).map(move |search| (search, choice.clone()))
    });
    // Most of the time goes on the first round of deep searches.
    let share = if effort == Effort::Usual { 0.25 } else { 0.75 };
    let results = work.run(jobs, wanted.len(), share, |(search, choice), evaluator| {
        let value = match search {
            Search::Before(_) => evaluator.evaluate_best(choice.view(), effort, &mut choice.rng()),
            Search::After(_) => value_of_played(&choice, effort, evaluator),
        };
        (search, value)
    })?;
    let is_deep = effort == Effort::Deep;
    for (search, value) in results {
        match search {
            Search::Before(at) => (found[at].best, found[at].is_deep) = (value, is_deep),
            Search::After(at) => {
                (found[at].after, found[at].is_deep_after) = (After::Searched(value), is_deep);
            }
        }
    }
    Ok(())
}

fn value_of_played<G: Judge>(
    choice: &Choice<G>,
    effort: Effort,
    evaluator: &mut dyn Evaluator<G>,
) -> Option<Value<G>> {
    let Some((game, seat)) = reply_position(choice) else {
        let values = evaluator.evaluate_played(choice.view(), choice.action(), &mut choice.rng());
        return values.of(choice.action()).cloned();
    };
    // Use the random numbers that the reply itself would be judged with.
    let mut rng = Seed::default().bot(seat, choice.index() as u64 + 1);
    let reply = evaluator.evaluate_best(game.view(seat), effort, &mut rng)?;
    Some(answered_by::<G>(choice.action(), &reply))
}

/// The value of an action, from that of the opponent's best reply.
fn answered_by<G: Judge>(action: &G::Action, reply: &Value<G>) -> Value<G> {
    let line = [reply.action()].into_iter().chain(reply.line()).take(LONGEST_LINE).cloned();
    let value = ActionValue::new(action.clone(), 1.0 - reply.value());
    let value = value.with_error(reply.error()).with_line(line);
    match reply.score() {
        Some(score) => value.with_score(G::score_before(score)),
        None => value,
    }
}

/// The most actions in an expected line, which grows by one with each move that it is passed back.
const LONGEST_LINE: usize = 100;

/// The values of each move, worked out from the last move to the first.
///
/// A played move that turns out better than the search's choice becomes the best move, and its
/// value becomes the position's. So good moves that the search missed still count.
fn values<G: Judge>(found: &[Found<G>]) -> Vec<Option<Values<G>>> {
    let mut values: Vec<Option<Values<G>>> = Vec::with_capacity(found.len());
    for Found { action, best, after, .. } in found.iter().rev() {
        let played = match after {
            After::Searched(value) => value.clone(),
            After::NextMove => {
                let next = values.last().and_then(Option::as_ref);
                next.map(|next| answered_by::<G>(action, &next.best))
            }
        };
        values.push(best.clone().map(|best| {
            // A move with no value, such as one against ko, loses nothing.
            let played = played.unwrap_or_else(|| ActionValue::new(action.clone(), best.value()));
            let beats_search = is_higher(&played, &best);
            let best = if beats_search { played.clone() } else { best };
            Values { played, best, beats_search }
        }));
    }
    values.reverse();
    values
}

/// Whether `one` is better. Scores decide if both have one, as chances saturate near 0 and 1.
fn is_higher<A>(one: &ActionValue<A>, other: &ActionValue<A>) -> bool {
    match (one.score(), other.score()) {
        (Some(one), Some(other)) => one > other,
        _ => one.value() > other.value(),
    }
}
