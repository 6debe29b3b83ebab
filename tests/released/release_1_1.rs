//! What the README, the pages under docs/ and the examples of release 1.1 show of the libraries.

use std::{fmt::Display, hash::Hash, io, ops::ControlFlow, time::Duration};

use arena::{Batch, Comparison, Entrant, Forfeit, Lineup, Match, Mcts, Openings, Player, Record};
use arena::{Rotation, Simulation, Summary, conformance, review, testing};
use board_core::{chess, free, go};
use common::{ActionValue, Bot, Clock, Encode, Evaluator, Game, Level, Outcome, Overtime, Refused};
use common::{Rng, Sample, Scoring, Seat, Seed, TimeControl, Turn, View};
use serde::{Serialize, de::DeserializeOwned};

type Done = Result<(), Box<dyn std::error::Error>>;

fn is_value<T: Clone + Eq + Hash + Serialize + DeserializeOwned>() {}
fn is_copy<T: Copy>() {}
fn is_evaluator<G: Game, E: Bot<G> + Evaluator<G> + Default>() {}

macro_rules! every_core {
    ($($name:ident: $game:ty),+) => {$(
        fn $name(config: <$game as Game>::Config, seed: Seed, seat: Seat, rng: &mut Rng) -> Done {
            fn is_game<G: Sample + Eq + Hash>() {}
            is_game::<$game>();
            is_value::<<$game as Game>::Config>();
            is_value::<<$game as Game>::Action>();
            is_value::<<$game as Game>::Event>();
            config.validate()?;
            let mut game = <$game>::new(&config, seed)?;
            let [view, copy] = [game.view(seat); 2];
            let _: (Seat, bool, String) = (view.seat(), view.may_act(), copy.to_string());
            serde_json::to_string(&view)?;
            let mut guess = <$game>::sample(&view, rng);
            assert!(*game.config() == config);
            for action in view.legal_actions().into_iter().flatten().chain(view.random_action(rng)) {
                guess.apply(seat, action.to_string().parse()?)?;
            }
            Ok(())
        }
    )+};
}

every_core! {
    beetle: beetle_core::BeetleGame,
    pacman: pacman_core::PacmanGame,
    sevens: sevens_core::SevensGame,
    chess: chess::ChessGame,
    go: go::GoGame,
    point24: point24_core::Point24Game
}

/// A game, a bot, an evaluator and a player of one's own, with only the items that were required.
#[derive(Clone, Serialize)]
struct Own;

impl View for Own {
    type Action = OwnAction;
    fn legal_actions(&self) -> Option<Vec<OwnAction>> { None }
}

#[derive(Clone, Debug, PartialEq)]
struct OwnAction;
common::serde_as_text!(OwnAction);

impl Display for OwnAction {
    fn fmt(&self, _: &mut std::fmt::Formatter<'_>) -> std::fmt::Result { Ok(()) }
}

impl std::str::FromStr for OwnAction {
    type Err = Refused;
    fn from_str(_: &str) -> Result<Self, Refused> { Err(Refused::new(common::RefusalKind::Unreadable, "no")) }
}

impl Game for Own {
    const NAME: &'static str = "own";
    type Config = ();
    type ConfigError = std::convert::Infallible;
    type Action = OwnAction;
    type View<'a> = Own;
    type Event = u8;
    type Events = [u8; 1];
    type Error = Refused;
    fn new(_: &(), _: Seed) -> Result<Self, Self::ConfigError> { Ok(Own) }
    fn seats(&self) -> usize { 2 }
    fn turn(&self) -> Turn { Turn::Seat(Seat::FIRST) }
    fn view(&self, _: Seat) -> Own { Own }
    fn apply(&mut self, seat: Seat, _: OwnAction) -> Result<[u8; 1], Refused> { self.turn().require(seat).map(|_| [0]) }
    fn outcome(&self) -> Option<Outcome> { Some(Outcome::new([Seat::FIRST], [], "own")) }
    fn is_on_the_clock(&self) -> bool { true }
}

impl Sample for Own {
    fn sample(_: &Own, _: &mut Rng) -> Self { Own }
}

impl Bot<Own> for Own {
    fn choose(&mut self, _: Own, _: &mut Rng) -> Option<OwnAction> { None }
}

impl Evaluator<Own> for Own {
    fn evaluate(&mut self, _: Own, _: &mut Rng) -> common::ActionValues<OwnAction> {
        [ActionValue::new(OwnAction, 0.5)].into_iter().collect()
    }
}

impl Player<Own> for Own {
    fn act(&mut self, _: &Match<Own>, _: Seat) -> Result<OwnAction, Forfeit> { Ok(OwnAction) }
}

fn outcomes(outcome: Outcome, seat: Seat) {
    is_value::<Outcome>();
    let _: (f64, Scoring) = (outcome.share(seat, 2), outcome.scoring());
}

fn bots<G: Sample>(game: &G, config: &G::Config, seed: Seed, seat: Seat, policy: impl Bot<G> + Clone + Send + Sync + 'static) -> Done {
    let search = Mcts::new(1000).with_playout_limit(10).with_leaf_value(|_: &G, _: Seat| 0.5);
    Entrant::<G>::bot("search", search.with_playout_policy(policy));
    Entrant::<G>::from_fn("closure", |view, _rng| view.legal_actions()?.pop());
    let (mut evaluator, rng) = (Mcts::new(1000), &mut seed.bot(seat, 0));
    for it in Evaluator::<G>::evaluate(&mut evaluator, game.view(seat), rng) {
        let _: (f64, f64, Option<f64>, &[G::Action]) = (it.value(), it.error(), it.score(), it.line());
        Evaluator::<G>::evaluate_played(&mut evaluator, game.view(seat), it.action(), rng).best();
    }
    Bot::<G>::choose_until(&mut evaluator, game.view(seat), rng, &mut || true);
    conformance::check::<G>(config, seed)?;
    conformance::check_sample::<G>(config, seed)?;
    let checked: Result<(), conformance::Violation> = conformance::check_evaluator::<G>(&mut evaluator, config, seed);
    Ok(())
}

fn runs<G: Game>(config: G::Config, seed: Seed, entrant: Entrant<G>, openings: Openings<G>) -> Done {
    let players = vec![entrant.clone(), Entrant::random()];
    let run = Simulation::new(config.clone(), seed, players.clone());
    let run = run.with_games(10).with_rotation(Rotation::EachGame).with_openings(openings.clone());
    let summary: Summary = run.run()?;
    for player in summary.players() {
        let _: (&str, f64, f64, f64) = (player.name(), player.win_share(), player.win_share_95().low, player.win_share_95().high);
    }
    let _: (u64, String) = (summary.digest(), serde_json::to_string(&summary)?);
    let _: u64 = run.fold(0, |game| game.index(), |sum, index| sum + index)?;
    let _: Option<Seed> = run.find_map(|game| Some(game.seed()))?;
    let _: Summary = run.run_until(|game| game.played().history().is_empty())?;

    let comparison = Comparison::new(config.clone(), seed, players).with_pairs(10).with_openings(openings);
    let result = comparison.run()?;
    println!("{} {:?} {}", result.matchup().difference, result.matchup().difference_95, serde_json::to_string(&result)?);
    testing::assert_beats(comparison, 2.0, 0.001);
    testing::assert_share(&run, 0, 0.4..=0.6, 0.001);
    testing::assert_always(&run, |played: &Match<G>| played.history().len() < 9);
    testing::assert_always(&run, |played: &Match<G>| assert!(played.outcome().is_none()));
    testing::assert_sound_bot(&entrant, config.clone(), seed, 100);
    testing::find_counterexample(&run, |_: &Match<G>| Err::<(), _>("wrong"))?.is_some();
    testing::find_bot_fault(&entrant, config, seed, 100)?.is_some();
    Record::<G>::read(&b""[..])?.played();
    Ok(())
}

fn batches<G: Encode>(config: G::Config, seed: Seed) -> Done {
    let mut batch = Batch::<G>::new(config, 256, seed)?;
    batch.observe(&mut [0])?;
    batch.mask(&mut [false])?;
    batch.step(&[0])?;
    let _: &[f32] = batch.rewards();
    Ok(())
}

fn clocks<G: Game>(played: Match<G>, lineup: &mut Lineup<G>, seat: Seat, action: G::Action, time: Duration) -> Done {
    let control = TimeControl::new(time, Overtime::Increment(time))?;
    let mut clock = Clock::new(control);
    clock.run(time);
    clock.press();
    let _: [Duration; 2] = [clock.time_left(), clock.allowance(30)];
    let mut played = played.with_clock(control);
    played.apply_timed(seat, action, time)?;
    let _: (bool, Option<Clock>, Option<Duration>) = (played.check_flag(time), played.clock(seat), played.allowance());
    lineup.decide_until(&played, || true).is_some();
    Ok(())
}

fn reviews(played: &Match<chess::ChessGame>, action: chess::Action, seat: Seat) {
    let review = review::Review::new(review::Choice::all_of(played), chess::SearchBot::default);
    let _: Option<f64> = review.accuracy(seat);
    let choice = review::Choice::new(played.game().clone(), 0, seat, action);
    let judged = choice.judge(&mut chess::SearchBot::default());
    for judged in judged.iter().chain(review.moves()) {
        println!("{:?} {} {} {}", judged.grade(), judged.loss(), judged.played().action(), judged.best().action());
    }
}

fn beetles(seat: Seat) {
    use beetle_core::{Beetle, Odds, Part};
    let _: (Part, &[f64]) = (Part::Body, Odds::new(&[Beetle::new()], seat).win_chances());
}

fn pacman_games(game: &pacman_core::PacmanGame, seat: Seat) -> Done {
    use pacman_core::{Config, Fault, GreedyBot, Maze, PacmanGame, Preset, SearchBot, Steps};
    is_evaluator::<PacmanGame, SearchBot>();
    let maze: Maze = "%P.%".parse()?;
    let _: (String, Config) = (maze.to_string(), Preset::Easy.config().with_mazes([maze]));
    let steps: Steps = "left 3".parse()?;
    let _: Option<Fault> = Fault::of(game.view(seat), steps.actions()[0], steps.actions()[1]);
    Entrant::<PacmanGame>::bot("greedy", GreedyBot::default());
    let _ = game.view(seat).score() as f64;
    Ok(())
}

fn sevens_games(game: &sevens_core::SevensGame, seat: Seat, rng: &mut Rng) {
    use sevens_core::{Action, Deal, Fault, GreedyBot, Hands, Hint, Reason, SearchBot, SevensGame, Table, View};
    is_evaluator::<SevensGame, SearchBot>();
    let (deal, view): (Deal, View<'_>) = (*game.deal(), game.view(seat));
    let _: (Option<Seat>, Hands, usize) = (deal.turn(), *deal.hands(), deal.table().cards().len());
    let hint: Hint = SearchBot::default().hint(view, rng).unwrap();
    let _: (Reason, Option<Fault>) = (hint.reason(), Fault::of(view, hint.action(), Action::Pass));
    if let Some(Action::Play(card) | Action::Cover(card)) = GreedyBot.choose(view, rng) {
        let _ = i32::from(card.rank().value());
    }
    let _ = sevens_core::common::Seed::new(7);
}

fn point24_hands() -> Done {
    use point24_core::{Hand, Puzzle, Rules, difficulty, hint, is_solvable, judge, solve};
    let hand: Hand = "3 3 8 8".parse()?;
    let _: (String, bool, Option<f64>) = (solve(&hand, 24)[0].to_string(), is_solvable(&hand, 24), difficulty(&hand, 24));
    let _: (bool, bool) = (hint(&hand, 24).is_some(), judge(&hand, 24, "8*3").is_correct());
    let rules = Rules::Countdown;
    let _: (usize, bool, Option<f64>) = (rules.solve(&hand, 24).len(), rules.is_solvable(&hand, 24), rules.difficulty(&hand, 24));
    let puzzle = Puzzle::new(hand, 24).with_rules(rules);
    let answer: String = puzzle.extract("so 8*3").unwrap();
    let _: (bool, bool) = (puzzle.read(&answer).is_ok(), puzzle.judge(&answer).is_correct());
    Ok(())
}

fn chess_games(file: impl io::Read, level: Level) -> Done {
    use chess::{Bitboard, Board, ChessGame, Color, Engine, History, Limits, Mark, Position, PositionBuilder};
    use chess::{SearchBot, Square, Svg, attacks, pgn};
    is_copy::<Position>();
    is_evaluator::<ChessGame, SearchBot>();
    let position: Position = PositionBuilder::from("4k3/8/8/8/8/8/8/4K3 w".parse::<Position>()?).build()?;
    let (mv, board): (_, &Board) = (position.parse_san("Kd2")?, position.board());
    let _: (String, u64, u64, bool) = (position.san(mv)?, position.key(), position.perft(2), position.has_insufficient_material(Color::White));
    let _: (usize, Bitboard) = (position.legal_moves().len(), attacks::rook(Square::A1, board.occupied()));
    println!("{position} {}", board.diagram());
    println!("{}", Svg::new(board).with_last_move(mv).with_arrow(Square::A1, Square::A2, Mark::Good).with_mark(Square::A1, Mark::Bad));

    let mut history = History::new(position);
    history.play(mv)?;
    let _: (usize, bool, bool) = (history.repetitions(), history.claimable_draw().is_some(), history.undo().is_some());
    let found = Engine::with_table_bytes(1 << 16).search(&history, &Limits::default().with_depth(2).with_nodes(500)).unwrap();
    println!("{} {}", found.best_move(), found.evaluation());
    Entrant::<ChessGame>::bot("level", SearchBot::at_level(level));
    Openings::<ChessGame>::seeded(6, chess::seeded_opening);

    let mut reader = pgn::Reader::new(file);
    let batch: Vec<pgn::Entry> = reader.next_batch().unwrap()?.collect();
    let mut game: pgn::Game = reader.next().unwrap()?.into_game()?;
    let node = game.add_move(game.root().id(), mv)?;
    game.add_line(node, [mv])?;
    game.add_comment(node, "note");
    game.set_comment(node, "note");
    game.promote_variation(node);
    game.remove_variation(node);
    let _: Vec<Position> = game.mainline().flat_map(|node| node.children()).map(|node| node.position()).collect();
    println!("{game} {} {}", game.export(), game == game);
    Ok(())
}

fn go_games(file: impl io::Read, point: go::Point, outcome: &Outcome, rng: &mut Rng) -> Done {
    use go::{Board, Color, Count, Estimate, GameResult, GoGame, Mark, Move, Position, RuleSet, Rules};
    use go::{Search, SearchBot, Size, Svg, count_with_closed_borders, dead_stones, sgf};
    is_evaluator::<GoGame, SearchBot>();
    let board: Board = "..\n..".parse()?;
    let _: (u64, String) = (board.key(), GameResult::from(outcome).to_string());
    let mut position = Position::new(Size::square(9)?, Rules::new(RuleSet::Japanese));
    position.play(Move::Play(point))?;
    position.undo();
    let dead = dead_stones(&board);
    let counts: [Count; 2] = [position.count(&dead), count_with_closed_borders(&position, &dead)];
    println!("{}", Svg::new(&board).with_last_move(point).with_mark(point, Mark::Circle).with_arrow(point, point).with_count(&counts[0]));
    let mut search = Search::new(&position, rng);
    search.run(100, rng);
    let _: [f64; 2] = [search.analysis().estimate().black_lead(), Estimate::of(&position).ownership(point)];
    let _ = (GoGame::from(position.clone()), Openings::<GoGame>::seeded(6, go::seeded_opening));

    sgf::read(b"").chain(sgf::read_with(b"", "gbk".parse::<sgf::Encoding>()?)).count();
    let mut game: sgf::Game = sgf::Reader::new(file).next().unwrap()??;
    let root = game.mainline().next().unwrap();
    let (root, _): (sgf::NodeId, Position) = (root.id(), root.position()?);
    let node = game.add_move(root, Color::Black, Move::Pass)?;
    game.add_line(node, Color::White, &[Move::Pass])?;
    game.add_setup(node, &[(point, None)])?;
    game.set_comment(node, "note")?;
    game.add_comment(node, "note")?;
    game.set_annotation(node, None)?;
    game.set_property(node, "N", "name")?;
    game.set_values(node, "TR", &["aa"])?;
    game.remove_property(node, "N")?;
    game.promote_variation(node)?;
    game.remove_variation(node)?;
    let _: (bool, Option<sgf::Game>) = (game == game, game.continued_to(&position));
    Ok(())
}

fn free_boards(seed: Seed) -> Done {
    free::FreeGame::<free::ChessBoard>::new(&free::Config::default(), seed)?;
    free::FreeGame::<free::GoBoard>::new(&free::Config::default(), seed)?;
    Ok(())
}
