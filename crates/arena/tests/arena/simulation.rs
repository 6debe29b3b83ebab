use std::{
    num::NonZeroUsize,
    ops::{ControlFlow, Range},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use beetle_core::{Action, BeetleGame, Config};
use parlor_arena::{
    Entrant, Forfeit, ForfeitCause, Halt, Match, MergeError, Merger, Openings, Player, Rotation,
    Simulation, SimulationError, Summary,
    common::{Die, RandomBot, Seat, Seed},
};
use proptest::{prelude::*, test_runner::RngSeed};

fn run_of(entrants: Vec<Entrant<BeetleGame>>) -> Simulation<BeetleGame> {
    Simulation::new(Config::default().with_players(3), Seed::new(7), entrants)
        .with_rotation(Rotation::EachGame)
}

fn run() -> Simulation<BeetleGame> {
    run_of(vec![Entrant::random(); 3])
}

fn shard(games: Range<u64>) -> Summary {
    run().with_first_game(games.start).with_games(games.end - games.start).run().unwrap()
}

#[test]
fn the_threads_change_nothing() {
    let on = |threads| run().with_threads(NonZeroUsize::new(threads).unwrap()).run().unwrap();
    assert_eq!(on(1), on(5));
}

#[test]
fn the_quick_path_for_random_players_is_the_random_bot() {
    let config = Config::default().with_dice(beetle_core::Dice::Own);
    let by =
        |entrant| Simulation::<BeetleGame>::new(config.clone(), Seed::new(7), vec![entrant; 2]);
    assert_eq!(
        by(Entrant::random()).run().unwrap(),
        by(Entrant::bot("bot:random", RandomBot)).run().unwrap()
    );
}

#[test]
fn reports_come_in_order_and_rotation_follows_the_index() {
    let mut seen = Vec::new();
    let keep = |reports| {
        seen.extend(reports);
        ControlFlow::Continue(())
    };
    let report =
        |game: &parlor_arena::Finished<'_, _>| (game.index(), game.entrant_in(Seat::FIRST));
    run().with_first_game(10).run_with(report, keep).unwrap();
    assert!(seen.into_iter().eq((10..1010).map(|index| (index, [0, 2, 1][index as usize % 3]))));
}

#[test]
fn a_stopped_run_is_the_summary_of_its_first_games() {
    let stop = Arc::new(AtomicBool::new(false));
    let report = |game: &parlor_arena::Finished<'_, _>| {
        stop.fetch_or(game.index() == 500, Ordering::Relaxed)
    };
    let endless = run().with_games(u64::MAX).with_stop(stop.clone());
    let summary = endless.run_with(report, |_| ControlFlow::Continue(())).unwrap();
    assert_eq!(summary, shard(0..summary.games()));
}

#[test]
fn a_player_whose_action_is_refused_forfeits_wherever_it_sits() {
    struct Cheat;

    impl Player<BeetleGame> for Cheat {
        fn act(&mut self, _: &Match<BeetleGame>, _: Seat) -> Result<Action, Forfeit> {
            Ok(Action::Report(Die::ALL[0]))
        }
    }

    let entrants = vec![Entrant::random(), Entrant::player("cheat", || Cheat), Entrant::random()];
    let summary = run_of(entrants).with_games(30).run().unwrap();
    let players = summary.players();
    let figures: Vec<_> =
        players.iter().map(|p| (p.wins(), p.forfeits(), p.mean_score())).collect();
    assert_eq!(figures, [(15.0, 0, None), (0.0, 30, None), (15.0, 0, None)]);
    assert!(summary.endings().eq([("forfeit", 30)]));
}

#[test]
fn a_run_that_cannot_be_played_says_why() {
    assert!(matches!(run_of(Vec::new()).run(), Err(SimulationError::Seats(3))));
    assert!(matches!(run().with_first_game(u64::MAX).run(), Err(SimulationError::Range)));
    let opened = run().with_opening([Action::Report(Die::ALL[0])]);
    assert!(matches!(opened.run(), Err(SimulationError::Opening(_))));
}

#[test]
fn overlaps_gaps_and_other_settings_are_refused() {
    assert_eq!(Summary::merge([]), Err(MergeError::Empty));
    assert_eq!(Summary::merge([shard(0..9), shard(5..7)]), Err(MergeError::Overlap(5..7)));
    assert_eq!(Summary::merge([shard(7..9), shard(0..5)]), Err(MergeError::Gap(5..7)));
    let fixed = run().with_first_game(5).with_rotation(Rotation::Fixed).run().unwrap();
    assert_eq!(Summary::merge([shard(0..5), fixed]), Err(MergeError::Different("rotate")));
}

#[test]
fn a_summary_whose_tallies_were_edited_is_refused() {
    let mut json = serde_json::json!(shard(0..9));
    json["games"] = 10.into();
    assert!(serde_json::from_value::<Summary>(json).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: RngSeed::Fixed(1),
        ..Default::default()
    })]

    #[test]
    fn shards_merge_through_json_to_exactly_the_whole(a in 0..150u64, b in 150..=300u64) {
        let json = [b..300, 0..a, a..b].map(|games| serde_json::to_string(&shard(games)).unwrap());
        let merged = Summary::merge(json.iter().map(|json| serde_json::from_str(json).unwrap()));
        prop_assert_eq!(merged, Ok(shard(0..300)));
    }
}

#[test]
fn a_failure_to_store_leaves_the_summary_of_what_was_stored() {
    let mut stored = 0;
    let store = |games: Vec<()>| {
        if stored > 100 {
            return Err("full");
        }
        stored += games.len() as u64;
        Ok(())
    };
    let (summary, failure) = run().with_games(u64::MAX).run_into(|_| (), store);
    assert_eq!(summary, shard(0..stored));
    assert!(matches!(failure, Some(Halt::Store("full"))));
}

#[test]
fn a_player_that_cannot_get_ready_ends_the_run_and_forfeits_nothing() {
    struct Flaky;

    impl Player<BeetleGame> for Flaky {
        fn prepare(&mut self, played: &Match<BeetleGame>, _: Seat) -> Result<(), Forfeit> {
            let is_ready = played.seed() != Seed::new(7).derive(40);
            is_ready.then_some(()).ok_or(Forfeit::new(ForfeitCause::Missing, ""))
        }

        fn act(&mut self, _: &Match<BeetleGame>, _: Seat) -> Result<Action, Forfeit> {
            Ok(Action::Roll)
        }
    }

    let entrants = vec![Entrant::random(), Entrant::player("flaky", || Flaky), Entrant::random()];
    let (summary, halt) = run_of(entrants).run_into(|_| (), |_| Ok::<(), ()>(()));
    assert_eq!((summary.games(), summary.digest()), (40, shard(0..40).digest()));
    assert!(
        matches!(halt, Some(Halt::Play(SimulationError::Unprepared(name, _))) if name == "flaky")
    );
}

#[test]
fn a_missing_first_or_last_shard_shows_against_the_run_that_was_meant() {
    let mut merger = Merger::new();
    [8..12, 4..8].into_iter().try_for_each(|games| merger.add(shard(games))).unwrap();
    assert_eq!(merger.add(shard(0..20)), Err(MergeError::Overlap(4..12)));
    let meant = |games| merger.clone().finish_as(games);
    assert_eq!(meant(4..12), Ok(shard(4..12)));
    assert_eq!(meant(0..12), Err(MergeError::Gap(0..4)));
    assert_eq!(meant(4..16), Err(MergeError::Gap(12..16)));
    assert_eq!(meant(4..10), Err(MergeError::Surplus(10..12)));
}

#[test]
fn an_opening_is_kept_until_the_players_have_been_round_the_table() {
    let config = Config::default().with_players(3).with_dice(beetle_core::Dice::Own);
    let games = Simulation::<BeetleGame>::new(config, Seed::new(7), vec![Entrant::random(); 3])
        .with_rotation(Rotation::EachGame)
        .with_openings(Openings::random(10))
        .with_games(9);
    let opening = |game: &parlor_arena::Finished<'_, _>| game.played().history()[..10].to_vec();
    let mut openings =
        games.fold(Vec::new(), opening, |all, one| [all, vec![one]].concat()).unwrap();
    assert!(openings.chunks(3).all(|round| round[0] == round[1] && round[1] == round[2]));
    openings.dedup();
    assert_eq!(openings.len(), 3);
}
