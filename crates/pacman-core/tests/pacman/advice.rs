//! Samples, the value of each step, and why one is worse than another.

use pacman_core::{
    Action, Config, Direction, Event, Fault, GreedyBot, PacmanGame, Preset, SearchBot,
    common::{ActionValues, Bot, Evaluator, Sample, Seed},
};
use serde_json::{Value, from_value, json};

use crate::table::{Table, config};

const LEFT: Action = Action::Step(Direction::Left);
const RIGHT: Action = Action::Step(Direction::Right);

fn values(table: &Table) -> ActionValues<Action> {
    SearchBot::default().evaluate(table.view(), &mut Seed::new(1).chance())
}

fn fault(table: &Table, played: Action, better: Action) -> Value {
    json!(Fault::of(table.view(), played, better))
}

/// A game in one corridor, whose ghost hunts from the start.
fn hunted(maze: &str) -> Table {
    Table::with(&config(maze).with_red_outside(true), 0)
}

#[test]
fn a_sample_shows_the_same_view_and_has_whims_of_its_own() {
    let sample =
        |table: &Table, seed| PacmanGame::sample(&table.view(), &mut Seed::new(seed).chance());
    let [mut table, other] = [1, 2].map(|seed| Table::with(&Config::default(), seed));
    assert_eq!(sample(&table, 5), sample(&other, 5));
    assert_ne!(sample(&table, 5), sample(&table, 6));

    for _ in 0..300 {
        let events = table.ask(&mut GreedyBot::default()).unwrap();
        assert_eq!(from_value::<Vec<Event>>(json!(events)).unwrap(), events);
    }
    let mut sampled = table.clone();
    sampled.game = sample(&table, 5);
    assert_eq!(json!(sampled.view()), json!(table.view()));
}

#[test]
fn a_fresh_game_is_valued_near_the_greedy_bots_share_of_wins() {
    let values = values(&Table::with(&Config::default(), 1));
    assert_eq!(values.len(), 3);
    assert!(values.iter().all(|step| (step.value() - 0.77).abs() < 0.04), "{values:?}");
}

#[test]
fn a_fatal_step_is_worth_nothing_and_a_winning_one_everything() {
    let table = Table::with(&config("%.PG%").with_red_outside(true).with_damage(100), 0);
    let values = values(&table);
    assert_eq!(values.best().map(|best| (*best.action(), best.value())), Some((LEFT, 1.0)));
    assert_eq!(values.of(&RIGHT).map(|step| (step.value(), step.error())), Some((0.0, 0.0)));
}

#[test]
fn a_step_towards_a_ghost_costs_little_while_it_can_be_taken_back() {
    let maze = format!("%.{}P.....G%", " ".repeat(40));
    let table = Table::with(&config(&maze).with_red_outside(true).with_damage(100), 0);
    let values = values(&table);
    assert!(
        values.best().unwrap().value() - values.of(&RIGHT).unwrap().value() < 0.05,
        "{values:?}"
    );
}

#[test]
fn a_step_into_a_ghost_or_a_dead_end_is_named() {
    let wide = format!("%.{}PG%", " ".repeat(20));
    assert_eq!(fault(&hunted(&wide), RIGHT, LEFT), json!({"type": "touched", "ghost": 0}));

    let fork = hunted(
        "%%%%%%%%%%%%%%%%%%%
%.             P  %
%%%%%%%%%%%%%%% %%%
%%%%%%%%%%%%%%%G%%%
%%%%%%%%%%%%%%%%%%%",
    );
    assert_eq!(fault(&fork, RIGHT, LEFT)["type"], "cornered");
    assert_eq!(fault(&fork, LEFT, RIGHT), Value::Null);
}

#[test]
fn a_missed_gain_and_a_wasted_big_pellet_are_named() {
    assert_eq!(fault(&Table::new("%.P %"), RIGHT, LEFT), json!({"type": "misses_last_pellet"}));
    assert_eq!(fault(&Table::new("%.Po.%"), RIGHT, LEFT), json!({"type": "wastes_big_pellet"}));

    let mut table = hunted("%.....Po G%");
    table.play("d");
    assert_eq!(fault(&table, LEFT, RIGHT), json!({"type": "misses_ghost", "ghost": 0}));
    assert_eq!(fault(&table, Direction::Up.into(), RIGHT), Value::Null);
}

#[test]
fn nearly_every_blunder_of_a_real_game_has_a_reason() {
    let (mut table, mut reasons) = (Table::with(&Preset::Hard.config(), 3), Vec::new());
    let (mut judge, mut rng) = (SearchBot::with_nodes(60), Seed::new(1).chance());
    while let Some(played) = GreedyBot::default().choose(table.view(), &mut rng) {
        let values = judge.evaluate(table.view(), &mut rng);
        let best = values.best().unwrap();
        if best.value() - values.of(&played).unwrap().value() >= 0.15 {
            reasons.push(Fault::of(table.view(), played, *best.action()));
        }
        table.act(played);
    }
    let explained = reasons.iter().flatten().count();
    assert!(explained > 0 && 4 * explained >= 3 * reasons.len(), "{reasons:?}");
}
