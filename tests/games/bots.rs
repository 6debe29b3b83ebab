//! The test kit, on the real games and their bots.

use arena::{
    Comparison, Entrant, Openings, Simulation,
    testing::{assert_beats, assert_sound_bot, find_counterexample},
};
use board_core::{chess, go};
use common::{Bot, Game, Level, Seed};

use crate::setups::{ChessGame, Point24Game, SMALL_MAZE, SevensGame};

const SEED: Seed = Seed::new(1);

fn is_sound<G: Game>(bot: impl Bot<G> + Clone + Send + Sync + 'static, config: G::Config) {
    assert_sound_bot(&Entrant::bot(G::NAME, bot), config, SEED, 2);
}

#[test]
fn every_bot_is_legal_and_keeps_no_state() {
    let level = Level::new(1).unwrap();
    let maze = pacman_core::Config::default().with_mazes(SMALL_MAZE.parse());
    is_sound(pacman_core::GreedyBot::default(), maze.clone());
    is_sound(pacman_core::SearchBot::at_level(level), maze);
    is_sound(sevens_core::GreedyBot, Default::default());
    is_sound(sevens_core::SearchBot::at_level(level), Default::default());
    is_sound(point24_core::SearchBot::default(), point24_core::Config::default().with_players(2));
    is_sound(chess::SearchBot::with_nodes(200), Default::default());
    is_sound(go::SearchBot::with_nodes(20), go::Config::default().with_size("5".parse().unwrap()));
}

#[test]
fn the_bots_beat_random_play() {
    let greedy = [Entrant::<SevensGame>::bot("greedy", sevens_core::GreedyBot), Entrant::random()];
    assert_beats(Comparison::new(Default::default(), SEED, greedy), 10.0, 0.001);

    let search = [Entrant::bot("search", chess::SearchBot::with_nodes(200)), Entrant::random()];
    let openings = Openings::seeded(6, chess::seeded_opening);
    assert_beats(
        Comparison::new(Default::default(), SEED, search).with_openings(openings),
        300.0,
        0.001,
    );
}

#[test]
fn the_second_race_of_a_pair_is_answered_afresh() {
    let bot = |level| {
        Entrant::<Point24Game>::bot(
            "",
            point24_core::SearchBot::at_level(Level::new(level).unwrap()),
        )
    };
    let config = point24_core::Config::default().with_players(2).with_rounds(1);
    let summary = Comparison::new(config, SEED, [bot(4), bot(4)]).with_pairs(50).run().unwrap();
    assert_eq!(summary.matchup().pentanomial, Some([0, 0, 50, 0, 0]));
}

#[test]
fn a_random_game_of_chess_shrinks_to_the_quickest_capture() {
    let games = Simulation::<ChessGame>::new(Default::default(), SEED, vec![Entrant::random(); 2]);
    let found = find_counterexample(&games, |played| {
        played.game().position().board().occupied().len() == 32
    });
    assert!((3..=4).contains(&found.unwrap().unwrap().played().history().len()));
}
