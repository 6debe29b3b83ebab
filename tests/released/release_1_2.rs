//! What the README, the pages under docs/ and the examples of release 1.2 add to those of 1.1.

use std::{fmt::Display, fs::File};

use arena::review::{Choice, PlayedGame, PlayerReport, Review, Reviewer};
use arena::{Adjudication, Comparison, Entrant, Match, Puct, Record, Simulation, Summary};
use board_core::{chess, go};
use common::{Game, GameTree, Judge, Level, Outcome, Problem, Rng, Sample, Seat, Seed, Selection};
use engines::{Engine, EngineError};
use point24_core::{Dealer, Hand, Puzzle, sheet};
use serde::{Serialize, de::DeserializeOwned};

type Done = Result<(), Box<dyn std::error::Error>>;

fn is_shown<T: Display + Serialize + DeserializeOwned>() {}
fn is_judge<G: Judge>() {}

fn values() {
    is_shown::<Summary>();
    is_shown::<Outcome>();
    is_shown::<chess::Ending>();
    is_shown::<go::GameResult>();
    is_judge::<chess::ChessGame>();
    is_judge::<go::GoGame>();
    is_judge::<sevens_core::SevensGame>();
    is_judge::<pacman_core::PacmanGame>();
    let _ = pacman_core::Config::default().with_lasting_fright(false);
    let _ = Puct::new(50);
}

fn samples<G: Sample>(mut game: G, rng: &mut Rng) -> bool {
    game.apply_random(Seat::FIRST, rng)
}

fn reviews(played: &Match<chess::ChessGame>, record: &Record<chess::ChessGame>, choice: Choice<chess::ChessGame>) -> Done {
    let reviewer = Reviewer::<chess::ChessGame>::new(Level::new(3));
    for entry in chess::pgn::Reader::new(File::open("games.pgn")?) {
        let mut tree = GameTree::from(entry?.into_game()?);
        println!("{}", tree.players().join(" - "));
        let review = reviewer.review(&tree)?;
        for error in review.key_moments(3) {
            println!("{error}: {:?} {:?}", error.refutation(), error.better());
        }
        for judged in review.moves() {
            if let Some(fault) = judged.fault() {
                println!("  {}: {}, {fault}", judged.played().action(), judged.grade());
            }
        }
        tree.write_review("A summary.", []);
        let _: Option<String> = tree.text();
    }
    let _ = (GameTree::from(played), GameTree::from(record));
    let _ = (reviewer.judge(&choice)?, choice.judge(&mut chess::SearchBot::default()));
    let _ = Review::new(Choice::all_of(played), chess::SearchBot::default);
    Ok(())
}

fn outside_engines(played: &Match<chess::ChessGame>) -> Done {
    let engine: Engine = "uci:stockfish".parse()?;
    let _: Option<Entrant<chess::ChessGame>> = engine.entrant();
    let evaluator = engine.evaluator::<chess::ChessGame>(None)?;
    let _: Result<(), EngineError> = evaluator.check();
    Reviewer::with_evaluator(move || evaluator.clone()).review(&GameTree::from(played))?;
    Ok(())
}

fn collections(tree: &GameTree<chess::ChessGame>) -> Done {
    let _: bool = Selection::default().with_player("ann").keeps(1, tree);
    let _: bool = chess::LineSelection::default().with_opening("B9").keeps_tree(tree);
    let _ = PlayerReport::new(&[PlayedGame::new(1, tree, Seat::FIRST)]);
    let _: Option<Problem<chess::ChessGame>> = chess::problems(tree).pop().transpose()?;
    let _: Option<&str> = chess::OpeningTable::shared().at(&chess::Position::default()).map(|it| it.eco());
    Ok(())
}

fn chess_strength(rating: chess::Rating, history: &chess::History, run: Simulation<chess::ChessGame>, pairs: Comparison<chess::ChessGame>) {
    let (_, mut engine) = (chess::SearchBot::rated(rating), chess::Engine::default());
    engine.set_threads(2);
    let limits = chess::Limits::default().with_rating(rating, Seed::new(7));
    let _: Option<[u16; 3]> = engine.search(history, &limits).map(|analysis| analysis.wdl());
    let _ = chess::RatingEstimate::of([(rating, 0.5)]);
    let rules = Adjudication::default().with_resignation(600, 3).with_draw(10, 8, 40).with_max_moves(200);
    let _ = (run.with_adjudication(rules.clone()), pairs.with_adjudication(rules));
}

fn go_judgements(game: go::sgf::Game, position: &go::Position, rng: &mut Rng) -> Done {
    let tree = GameTree::try_from(game)?;
    let _: Option<Problem<go::GoGame>> = go::problems(&tree).pop().transpose()?;
    let _: f64 = go::Estimate::of(position).black_lead();
    let _: f64 = go::SearchBot::default().analyse(position, rng).estimate().black_lead();
    Ok(())
}

fn marking(hand: Hand, rows: &[Vec<String>]) -> Done {
    let _ = Dealer::default().deal(20, Seed::new(7))?.solved().count();
    let _: bool = Puzzle::new(hand, 24).mark_response("So 8/(3-8/3).").verdict.is_correct();
    let (mut table, mut summary) = (sheet::Sheet::of_table(rows, sheet::Options::default())?, sheet::Summary::default());
    if let sheet::Row::Entries(entries) = table.row(&rows[0])? {
        entries.iter().for_each(|entry| summary.add(entry));
    }
    Ok(())
}
