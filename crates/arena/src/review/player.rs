//! One player's results and errors across many games.

use std::{cmp::Reverse, collections::BTreeMap};

use common::{Game, GameTree, Grade, Phase, Seat};
use serde::Serialize;

use super::{game::Review, judgement::Judgement, significance};

/// A move is made in time trouble if it leaves less than this share of the most time that the
/// player had in the game.
const TIME_TROUBLE: f64 = 0.1;

/// One player's side of one game.
#[derive(Clone, Debug)]
pub struct PlayedGame {
    number: u64,
    seat: Seat,
    name: String,
    /// The share of the win, if the game has a result.
    score: Option<f64>,
    opening: Option<String>,
    accuracy: Option<f64>,
    moves: Vec<PlayedMove>,
}

#[derive(Clone, Debug)]
struct PlayedMove {
    accuracy: f64,
    is_error: bool,
    phase: Option<Phase>,
    /// `None` if the file has no clocks.
    is_in_time_trouble: Option<bool>,
    /// The name of an error's fault, with the error as an example of it.
    fault: Option<(String, Example)>,
}

/// A player's results and errors over many games. An error here is a mistake or a blunder.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PlayerReport {
    /// The names that the player has in the games, the commonest first.
    pub names: Vec<String>,
    /// All the games.
    pub all: Results,
    /// The games in each seat that the player had.
    pub by_seat: Vec<(Seat, Results)>,
    /// The games in each opening, the most played first.
    pub by_opening: Vec<(String, Results)>,
    /// The moves of each phase. Forced moves are left out.
    pub by_phase: Vec<(Phase, Errors)>,
    /// The moves with time to spare and those in time trouble, if any were in time trouble.
    pub by_clock: Option<[Errors; 2]>,
    /// The faults that come up in more than one game, the commonest first.
    pub faults: Vec<RecurringFault>,
    /// Where the player does worse than elsewhere, by more than chance would explain.
    pub weaknesses: Vec<Weakness>,
}

/// The results of a group of games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Results {
    /// How many games there are, with or without a result.
    pub games: usize,
    /// The games won.
    pub won: usize,
    /// The games drawn.
    pub drawn: usize,
    /// The games lost.
    pub lost: usize,
    /// The mean share of the win, in the games that have a result.
    pub score: Option<f64>,
    /// The mean of the games' [accuracies](Review::accuracy).
    pub accuracy: Option<f64>,
}

/// The errors in a group of moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Errors {
    /// How many moves there are. It is never 0.
    pub moves: usize,
    /// The mistakes and blunders among them.
    pub errors: usize,
    /// The mean of their [accuracies](Judgement::accuracy).
    pub accuracy: f64,
}

/// A kind of error that the player makes again and again.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RecurringFault {
    /// Its [name](Judgement::fault_name).
    pub fault: String,
    /// How many games have the fault. Several cases in one game count once.
    pub games: usize,
    /// The costliest case.
    pub example: Example,
}

/// One error.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Example {
    /// The game's number in its file.
    pub game: u64,
    /// The chance of winning that the error lost.
    pub loss: f64,
    /// The error in words.
    pub text: String,
}

/// A part of a player's game that is worse than the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", content = "of", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Weakness {
    /// The score is lower in this seat.
    Seat(Seat),
    /// The score is lower in this opening.
    Opening(String),
    /// Errors are more frequent in this phase.
    Phase(Phase),
    /// Errors are more frequent in time trouble.
    TimeTrouble,
}

impl PlayedGame {
    /// The result of `seat` in the game with this number in its file.
    pub fn new<G: Game>(number: u64, game: &GameTree<G>, seat: Seat) -> Self {
        let score = game.outcome().map(|outcome| outcome.share(seat, game.players().len()));
        let name = game.players().get(seat.index()).map_or("", |name| name.trim()).to_owned();
        Self { number, seat, name, score, opening: None, accuracy: None, moves: Vec::new() }
    }

    /// Sets the opening, by which a report groups the games.
    #[must_use]
    pub fn with_opening(self, opening: Option<String>) -> Self {
        Self { opening, ..self }
    }

    /// Adds the figures from the game's review. `describe` puts an error into words.
    #[must_use]
    pub fn with_review<G: Game, F>(
        self,
        game: &GameTree<G>,
        review: &Review<G::Action, F>,
        describe: impl Fn(&Judgement<G::Action, F>) -> String,
    ) -> Self {
        let actions = game.mainline().filter(|node| node.action().is_some());
        let clocks: Vec<_> = actions.map(|node| node.time_left()).collect();
        let time_left = |judged: &Judgement<_, _>| *clocks.get(judged.index())?;
        let most_time = review.moves_of(self.seat).filter_map(time_left).max();

        let played = |judged: &Judgement<_, _>| {
            let is_error = judged.grade() >= Grade::Mistake;
            let example =
                || Example { game: self.number, loss: judged.loss(), text: describe(judged) };
            PlayedMove {
                accuracy: judged.accuracy(),
                is_error,
                phase: judged.phase(),
                is_in_time_trouble: time_left(judged)
                    .zip(most_time)
                    .map(|(left, most)| left < most.mul_f64(TIME_TROUBLE)),
                fault: judged
                    .fault_name()
                    .filter(|_| is_error)
                    .map(|it| (it.to_owned(), example())),
            }
        };
        let moves = review.moves_of(self.seat).filter(|it| !it.is_forced()).map(played).collect();
        Self { accuracy: review.accuracy(self.seat), moves, ..self }
    }
}

impl PlayerReport {
    /// Adds up the games.
    pub fn new(games: &[PlayedGame]) -> Self {
        let mut names = grouped(games, |game| Some(game.name.clone()));
        names.sort_by_key(|(_, results)| Reverse(results.games));
        let by_seat = grouped(games, |game| Some(game.seat));
        let mut by_opening = grouped(games, |game| game.opening.clone());
        by_opening.sort_by_key(|(_, results)| Reverse(results.games));
        let by_phase = Phase::ALL
            .into_iter()
            .filter_map(|phase| Some((phase, Errors::of(games, |it| it.phase == Some(phase))?)));
        let [calm, hurried] =
            [false, true].map(|is| Errors::of(games, |it| it.is_in_time_trouble == Some(is)));

        let scores: Vec<_> = games.iter().filter_map(|game| game.score).collect();
        let is_low = |group: &Results| {
            let count = group.won + group.drawn + group.lost;
            group.score.is_some_and(|mean| significance::scores_less(&scores, count, mean))
        };
        let seats = by_seat.iter().filter(|it| is_low(&it.1)).map(|it| Weakness::Seat(it.0));
        let openings = by_opening.iter().filter(|it| is_low(&it.1));
        let mut weaknesses: Vec<_> =
            seats.chain(openings.map(|it| Weakness::Opening(it.0.clone()))).collect();
        let is_weak = |&phase: &Phase| errs_more(games, |it| Some(it.phase? == phase));
        weaknesses.extend(Phase::ALL.into_iter().filter(is_weak).map(Weakness::Phase));
        weaknesses
            .extend(errs_more(games, |it| it.is_in_time_trouble).then_some(Weakness::TimeTrouble));
        Self {
            names: names.into_iter().map(|(name, _)| name).collect(),
            all: Results::of(&games.iter().collect::<Vec<_>>()),
            by_seat,
            by_opening,
            by_phase: by_phase.collect(),
            by_clock: calm.zip(hurried).map(Into::into),
            faults: recurring(games),
            weaknesses,
        }
    }
}

impl Results {
    fn of(games: &[&PlayedGame]) -> Self {
        let scores = games.iter().filter_map(|game| game.score);
        let count =
            |is_counted: fn(f64) -> bool| scores.clone().filter(|&it| is_counted(it)).count();
        Self {
            games: games.len(),
            won: count(|score| score == 1.0),
            drawn: count(|score| 0.0 < score && score < 1.0),
            lost: count(|score| score == 0.0),
            accuracy: mean(games.iter().filter_map(|game| game.accuracy)),
            score: mean(scores),
        }
    }
}

impl Errors {
    fn of(games: &[PlayedGame], is_counted: impl Fn(&PlayedMove) -> bool) -> Option<Self> {
        let moves = games.iter().flat_map(|game| &game.moves).filter(|it| is_counted(it));
        Some(Self {
            moves: moves.clone().count(),
            errors: moves.clone().filter(|it| it.is_error).count(),
            accuracy: mean(moves.map(|it| it.accuracy))?,
        })
    }
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (count, sum) = values.fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + value));
    (count > 0.0).then(|| sum / count)
}

fn grouped<K: Ord>(games: &[PlayedGame], key: fn(&PlayedGame) -> Option<K>) -> Vec<(K, Results)> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for game in games {
        if let Some(key) = key(game) {
            groups.entry(key).or_default().push(game);
        }
    }
    groups.into_iter().map(|(key, games)| (key, Results::of(&games))).collect()
}

/// Whether errors are more frequent among the moves that are `in_group` than among those that are not.
fn errs_more(games: &[PlayedGame], in_group: impl Fn(&PlayedMove) -> Option<bool>) -> bool {
    let moves = |game: &PlayedGame| -> Vec<_> {
        game.moves.iter().filter_map(|it| Some((in_group(it)?, it.is_error))).collect()
    };
    significance::errs_more(games.iter().map(moves))
}

fn recurring(games: &[PlayedGame]) -> Vec<RecurringFault> {
    let mut cases = BTreeMap::<_, Vec<_>>::new();
    for (fault, example) in games.iter().flat_map(|it| &it.moves).filter_map(|it| it.fault.as_ref())
    {
        cases.entry(fault).or_default().push(example);
    }
    let recurring = cases.into_iter().filter_map(|(fault, mut cases): (&String, Vec<&Example>)| {
        let example = (*cases.iter().max_by(|one, other| one.loss.total_cmp(&other.loss))?).clone();
        cases.dedup_by_key(|it| it.game);
        (cases.len() > 1).then(|| RecurringFault {
            fault: fault.clone(),
            games: cases.len(),
            example,
        })
    });
    let mut recurring: Vec<_> = recurring.collect();
    recurring.sort_by_key(|it| Reverse(it.games));
    recurring
}
