//! Play at a chosen rating, and the estimate of a player's.

use board_core::chess::{History, Move, Position, Rating, RatingEstimate, SearchBot};
use common::{Level, Seed};

use crate::{history, search::play};

fn rating(points: u16) -> Rating {
    Rating::new(points).unwrap()
}

/// The share of 60 seeds with which a bot of this rating plays one of `moves`.
fn share(points: u16, history: &History, moves: &[&str]) -> f64 {
    let moves: Vec<Move> =
        moves.iter().map(|san| history.position().parse_san(san).unwrap()).collect();
    let mut bot = SearchBot::rated(rating(points));
    let mut choice =
        |seed| bot.analyse(history, &mut Seed::new(seed).chance()).unwrap().best_move();
    (0..60).filter(|&seed| moves.contains(&choice(seed))).count() as f64 / 60.0
}

#[test]
fn a_rating_is_a_number_from_600_to_2350_and_a_level_is_one() {
    assert_eq!(["599", "2351", "-1", "strong"].map(|it| it.parse::<Rating>().ok()), [None; 4]);
    assert_eq!(["600", "2350"].map(str::parse), [Ok(Rating::MIN), Ok(Rating::MAX)]);
    assert_eq!([Level::MIN, Level::MAX].map(Rating::of_level), [rating(600), Rating::MAX]);
}

#[test]
fn every_rating_takes_back_a_queen_and_gives_a_mate_in_one() {
    let start = Position::default().to_string();
    let traded = history(&start, "d4 d6 c4 e5 dxe5 dxe5 Qxd8+");
    let set_up = history("r1b1kb1r/pp3ppp/2n2n2/4p3/4P3/2N2N2/PP3PPP/R1BqKB1R w KQkq - 0 9", "");
    let long_way_back = history("6k1/5ppp/B7/8/7q/8/5P1P/5QK1 b - - 0 1", "Qc4 h3 Qxf1+");
    let mate = history("7k/6pp/8/8/8/8/5PPP/1R4K1 w - - 0 1", "h3 Kg8 h4 Kh8");
    for points in [600, 850, 1100, 1350] {
        assert_eq!(share(points, &traded, &["Kxd8"]), 1.0);
        assert_eq!(share(points, &set_up, &["Kxd1", "Nxd1"]), 1.0);
        assert_eq!(share(points, &long_way_back, &["Bxf1", "Kxf1"]), 1.0);
        assert_eq!(share(points, &mate, &["Rb8#"]), 1.0);
    }
}

#[test]
fn a_beginner_misses_a_long_capture_backwards_more_than_a_short_one_forwards() {
    let near = history("6k1/5ppp/8/8/8/2r5/1B3PPP/6K1 b - - 0 1", "h6");
    let far = history("6k1/B4ppp/8/8/8/4r3/6PP/7K b - - 0 1", "h6");
    let (near_share, far_share) = (share(600, &near, &["Bxc3"]), share(600, &far, &["Bxe3"]));
    assert!(near_share > far_share + 0.15, "{near_share} and {far_share}");
    assert!(share(1850, &far, &["Bxe3"]) > 0.9);
}

#[test]
fn a_rating_600_points_higher_wins_most_games() {
    let bots = || [1350, 750].map(|points| SearchBot::rated(rating(points)));
    let games = (0..10).map(|seed| play(Position::default(), bots(), seed));
    let wins =
        games.filter(|game| game.ending().unwrap().winner() == Some(game.history().start().turn()));
    assert!(wins.count() >= 8);
}

#[test]
fn an_estimate_follows_elos_formula_and_narrows_with_more_games() {
    // Three points in four mean a lead of 400 · log₁₀ 3 = 191, with a standard error of 20.
    let games = |count| [1.0, 1.0, 1.0, 0.0].repeat(count).into_iter().map(|it| (rating(1500), it));
    let many = RatingEstimate::of(games(100)).unwrap();
    assert_eq!((many.rating, many.low, many.high, many.games), (1690, 1650, 1730, 400));
    let few = RatingEstimate::of(games(1)).unwrap();
    assert!(few.low < 1400 && few.high > 1900, "{few:?}");

    let unbeaten = RatingEstimate::of([(rating(600), 1.0); 3]).unwrap();
    assert!(unbeaten.low > 400 && unbeaten.high < 1700, "{unbeaten:?}");
    assert_eq!(RatingEstimate::of([]), None);
}
