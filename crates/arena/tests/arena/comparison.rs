use std::{
    num::NonZeroUsize,
    ops::{ControlFlow, Range},
};

use parlor_arena::{
    Comparison, ComparisonError, ComparisonSummary, Entrant, Hypothesis, MergeError, Opening,
    OpeningError, Openings, PairedGame, Sprt, SprtError, Verdict,
    common::{Seat, Seed, View},
};

use crate::counter::{Add, Config, Counter};

fn always(amount: u32) -> Entrant<Counter> {
    Entrant::from_fn(format!("always {amount}"), move |_, _| Some(Add(amount)))
}

/// Takes the better of two random actions.
fn keen() -> Entrant<Counter> {
    Entrant::<Counter>::from_fn("keen", |view, rng| {
        Some(Add(view.random_action(rng)?.0.max(view.random_action(rng)?.0)))
    })
}

fn table(seats: usize, plies: usize) -> Config {
    Config { seats, plies, ..Config::default() }
}

fn keen_against_random(seats: usize, seed: u64) -> Comparison<Counter> {
    let one = NonZeroUsize::MIN;
    let players = [keen(), Entrant::random()];
    Comparison::new(table(seats, 10 * seats), Seed::new(seed), players).with_threads(one)
}

fn shard(pairs: Range<u64>) -> ComparisonSummary {
    let comparison = keen_against_random(3, 7).with_first_pair(pairs.start);
    comparison.with_pairs(pairs.end - pairs.start).run().unwrap()
}

fn reread(summary: &ComparisonSummary) -> ComparisonSummary {
    serde_json::from_str(&serde_json::to_string(summary).unwrap()).unwrap()
}

fn seatings(comparison: Comparison<Counter>, seats: usize) -> Vec<String> {
    let letter = |player: Option<usize>| player.map_or('.', |player| b"ABC"[player].into());
    let report = |game: &PairedGame<'_, Counter>| -> String {
        assert_eq!(game.played().seed(), Seed::new(7).derive(game.pair()));
        Seat::all(seats).map(|seat| letter(game.player_in(seat))).collect()
    };
    let mut seen = Vec::new();
    let keep = |_: &_, games: Vec<String>| {
        seen.push(games.join(" "));
        ControlFlow::Continue(())
    };
    comparison.run_with(report, keep).unwrap();
    seen
}

#[test]
fn two_seats_are_swapped_and_any_other_seat_moves_on() {
    let of = |seats| seatings(keen_against_random(seats, 7).with_pairs(4), seats);
    assert_eq!(of(1), ["A B"; 4]);
    assert_eq!(of(2), ["AB BA"; 4]);
    assert_eq!(of(3), ["A.. B..", ".A. .B.", "..A ..B", "A.. B.."]);
}

#[test]
fn the_player_that_is_named_is_the_one_that_plays() {
    let comparison = Comparison::new(table(4, 4), Seed::new(7), [always(1), always(2), always(3)]);
    let report = |game: &PairedGame<'_, Counter>| {
        for (seat, total) in Seat::all(4).zip(&game.played().game().totals) {
            assert_eq!(game.name_in(seat), format!("always {total}"));
        }
    };
    let comparison = comparison.with_others(always(0)).with_pairs(9);
    let summary = comparison.run_with(report, |_, _| ControlFlow::Continue(())).unwrap();
    assert_eq!(summary.games(), 27);
    assert_eq!(summary.matchups()[1].score_difference, Some(-2.0));
}

#[test]
fn a_player_against_itself_is_exactly_level() {
    for seats in 1..=4 {
        let comparison = Comparison::new(table(seats, 20), Seed::new(7), [keen(), keen()]);
        let level = comparison.with_pairs(200).run().unwrap().matchup();
        assert_eq!((level.difference, level.score_difference), (0.0, Some(0.0)));
        assert_eq!((level.verdict, level.pairs_to_decide), (Verdict::Undecided, None));
    }
}

#[test]
fn the_interval_covers_the_true_edge_about_as_often_as_it_says() {
    // In one turn each, the keen player has 0 to 3 with the chances 1, 3, 5 and 7 in 16. It wins
    // 34 games in 64 and loses 14. Labels keep the games from being copies.
    let covers = |seed: &u64| {
        let book = (0..100).map(|n| Config { label: n, ..table(2, 2) });
        let book = Openings::list(book.map(|config| Opening::new(config, []).unwrap())).unwrap();
        let comparison = keen_against_random(2, *seed).with_openings(book).with_pairs(100);
        let interval = comparison.run().unwrap().matchup().difference_95;
        (interval.low..=interval.high).contains(&(20.0 / 64.0))
    };
    assert!((367..=393).contains(&(0..400).filter(covers).count()));
}

#[test]
fn elo_and_the_shares_follow_from_the_pentanomial() {
    let summary = keen_against_random(2, 7).with_pairs(300).run().unwrap();
    let (matchup, players) = (summary.matchup(), summary.players());
    let points = matchup.pentanomial.unwrap().into_iter().zip(0..).map(|(pairs, n)| pairs * n);
    let share = points.sum::<u64>() as f64 / 1200.0;
    assert!((players[0].share - share).abs() < 1e-12);
    assert!((players[1].share - (1.0 - share)).abs() < 1e-12);
    assert!((matchup.elo.unwrap() + 400.0 * (1.0 / share - 1.0).log10()).abs() < 1e-9);
    let scores = players[0].mean_score.unwrap() - players[1].mean_score.unwrap();
    assert!((matchup.score_difference.unwrap() - scores).abs() < 1e-9);
    assert_eq!((matchup.verdict, matchup.score_verdict), (Verdict::First, Verdict::First));
}

#[test]
fn three_players_play_all_pairs() {
    let comparison = Comparison::new(table(2, 2), Seed::new(7), [1, 3, 2].map(always));
    assert_eq!(seatings(comparison.clone().with_pairs(1), 2), ["AB BA AC CA BC CB"]);
    let summary = comparison.with_pairs(5).run().unwrap();
    let shares: Vec<_> = summary.players().iter().map(|player| player.share).collect();
    let differences: Vec<_> = summary.matchups().iter().map(|m| m.difference).collect();
    assert_eq!((shares, differences), (vec![0.0, 1.0, 0.5], vec![-1.0, -1.0, 1.0]));
    assert_eq!(reread(&summary), summary);
}

#[test]
fn copies_of_a_game_are_no_evidence_and_openings_end_them() {
    let comparison = Comparison::new(table(2, 30), Seed::new(7), [always(2), always(1)]);
    let copies = comparison.clone().with_pairs(100).run().unwrap();
    assert_eq!((copies.distinct_games(), copies.matchup().verdict), (2, Verdict::Undecided));
    assert!(copies.is_repeating());
    let endless = comparison.clone().with_sprt(Sprt::new(0.0, 5.0).unwrap()).run().unwrap();
    assert_eq!((endless.pairs(), endless.sprt().unwrap().accepted), (32, None));

    let varied = comparison.with_openings(Openings::random(14)).with_pairs(100).run().unwrap();
    assert_eq!((varied.distinct_games(), varied.matchup().verdict), (200, Verdict::First));
}

#[test]
fn every_listed_opening_is_played_before_any_is_played_again() {
    let book = (0..4).map(|first| Opening::new(table(2, 4), [Add(first)]).unwrap());
    let comparison = Comparison::new(table(2, 4), Seed::new(7), [always(2), always(1)])
        .with_openings(Openings::list(book).unwrap());
    let distinct = |pairs| comparison.clone().with_pairs(pairs).run().unwrap().distinct_games();
    assert_eq!([3, 4, 9].map(distinct), [6, 8, 8]);
}

#[test]
fn an_opening_that_leaves_no_game_is_refused() {
    let opening =
        |actions: &[u32]| Opening::<Counter>::new(table(2, 2), actions.iter().map(|&n| Add(n)));
    assert!(matches!(opening(&[4]), Err(OpeningError::Refused { action, .. }) if action == "4"));
    assert_eq!(opening(&[1, 1]).unwrap_err(), OpeningError::Over);
    assert_eq!(Openings::<Counter>::list([]).unwrap_err(), OpeningError::Empty);
}

#[test]
fn a_sequential_test_stops_at_the_same_pair_on_any_threads_and_after_a_break() {
    let comparison = keen_against_random(3, 7).with_sprt(Sprt::new(0.0, 3.0).unwrap());
    let whole = comparison.run().unwrap();
    assert_eq!(whole.sprt().unwrap().accepted, Some(Hypothesis::High));
    let many = comparison.clone().with_threads(NonZeroUsize::new(5).unwrap());
    assert_eq!(many.run().unwrap(), whole);

    let part = comparison.clone().with_pairs(whole.pairs() - 1).run().unwrap();
    assert_eq!(part.sprt().unwrap().accepted, None);
    assert_eq!(many.clone().with_earlier(reread(&part)).run().unwrap(), whole);
    assert_eq!(many.with_earlier(whole.clone()).run().unwrap(), whole);
    let other = comparison.with_earlier(shard(0..5)).run();
    assert!(matches!(other, Err(ComparisonError::Different("sprt"))));
    assert_eq!(ComparisonSummary::merge([whole]), Err(MergeError::Sequential));
}

#[test]
fn a_sequential_test_errs_about_as_often_as_it_says() {
    let errs = |seed: &u64| {
        // Two random players that draw different numbers from one stream.
        let mirrored = Entrant::<Counter>::from_fn("mirrored", |view, rng| {
            Some(Add(3 - view.random_action(rng)?.0))
        });
        let players = [mirrored, Entrant::random()];
        let comparison = Comparison::new(table(2, 20), Seed::new(*seed), players)
            .with_threads(NonZeroUsize::MIN)
            .with_sprt(Sprt::new(0.0, 100.0).unwrap());
        comparison.run().unwrap().sprt().unwrap().accepted != Some(Hypothesis::Low)
    };
    assert!((3..=30).contains(&(0..400).filter(errs).count()));
}

#[test]
fn shards_merge_through_json_to_exactly_the_whole() {
    let shards = [700..1500, 0..1, 1..700].map(|pairs| reread(&shard(pairs)));
    assert_eq!(ComparisonSummary::merge(shards), Ok(shard(0..1500)));
    assert_eq!(ComparisonSummary::merge([shard(0..5), shard(7..9)]), Err(MergeError::Gap(5..7)));
    let other = keen_against_random(3, 7).with_others(keen()).with_first_pair(5).run().unwrap();
    let merged = ComparisonSummary::merge([shard(0..5), other]);
    assert_eq!(merged, Err(MergeError::Different("others")));
}

#[test]
fn a_summary_whose_tallies_were_edited_is_refused() {
    let edits =
        [("/tally/pairs", "10"), ("/tally/players", "[]"), ("/seats", "0"), ("/players", "[]")];
    for (path, value) in edits {
        let mut json = serde_json::json!(shard(0..9));
        *json.pointer_mut(path).unwrap() = value.parse().unwrap();
        assert!(serde_json::from_value::<ComparisonSummary>(json).is_err(), "{path}");
    }
}

#[test]
fn forfeits_are_lost_games_and_are_counted_for_whoever_made_them() {
    let comparison = Comparison::new(table(2, 6), Seed::new(7), [keen(), always(9)]);
    let summary = comparison.with_pairs(10).run().unwrap();
    let figures: Vec<_> = summary.players().iter().map(|p| (p.share, p.forfeits)).collect();
    assert_eq!(figures, [(1.0, 0), (0.0, 20)]);
    assert_eq!(serde_json::json!(summary).get("elo"), Some(&serde_json::Value::Null));

    let summary = keen_against_random(3, 7).with_others(always(9)).with_pairs(10).run().unwrap();
    assert_eq!((summary.others_forfeits(), summary.matchup().score_difference), (20, None));
}

#[test]
fn a_comparison_that_cannot_be_played_says_why() {
    let of = |players| Comparison::new(table(3, 3), Seed::new(7), vec![keen(); players]);
    let sprt = Sprt::new(0.0, 150.0).unwrap();
    assert!(matches!(of(1).run(), Err(ComparisonError::Players(1))));
    assert!(matches!(of(17).run(), Err(ComparisonError::Players(17))));
    assert!(matches!(of(3).with_sprt(sprt).run(), Err(ComparisonError::SequentialPlayers)));
    assert!(matches!(
        of(2).with_sprt(sprt).run(),
        Err(ComparisonError::Sprt(SprtError::Range(100)))
    ));
    assert_eq!(Sprt::new(3.0, 0.0), Err(SprtError::Order));
    assert_eq!(Sprt::new(f64::NAN, 0.0), Err(SprtError::Range(2000)));
}
