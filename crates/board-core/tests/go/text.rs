//! What is typed and saved.

use board_core::{
    common::{Game, Seat},
    go::{Action, Color, Config, KoRule, Komi, Move, Point, RuleSet, Size, Step},
};
use proptest::{collection::vec, option, prelude::*, sample::select};

use crate::{game::start, point, points, seeded};

fn any_point() -> impl Strategy<Value = Point> {
    (0..25_usize, 0..25_usize).prop_map(|(column, row)| Point::new(column, row).unwrap())
}

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        any_point().prop_map(Action::Play),
        vec(any_point(), 1..4).prop_map(|points| Action::Dead(points.into())),
        vec(any_point(), 1..4).prop_map(|points| Action::Alive(points.into())),
        select(vec![Action::Pass, Action::Accept, Action::Resume, Action::Resign, Action::End]),
    ]
}

pub fn any_step() -> impl Strategy<Value = Step> {
    let color = || select(Color::ALL.to_vec());
    let near =
        || (0..4_usize, 0..3_usize).prop_map(|(column, row)| Point::new(column, row).unwrap());
    prop_oneof![
        (color(), option::of(near()))
            .prop_map(|(color, at)| Step::Move(color, at.map_or(Move::Pass, Move::Play))),
        (near(), option::of(color())).prop_map(|(at, stone)| Step::Setup(at, stone)),
        color().prop_map(Step::Turn),
    ]
}

fn through_json<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

#[test]
fn actions_are_read_as_people_type_them() {
    let game = start(&Config::default());
    let read = |typed| game.read(Seat::FIRST, typed).ok();
    for typed in ["J4", " j4\r", "put J4", "PUT 9 4", "9,4", "Ｊ４"] {
        assert_eq!(read(typed), Some(Action::Play(point("J4"))), "{typed}");
    }
    assert_eq!(read("Dead a1, 2 2"), Some(Action::Dead(points("A1 B2").into())));
    for typed in ["D0", "D26", "D+4", "4", "put", "D4 E5", "pass D4", "é4"] {
        assert_eq!(read(typed), None, "{typed}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn values_survive_their_text(
        action in any_action(),
        step in any_step(),
        (width, height) in (1..=25_usize, 1..=25_usize),
        halves in -2000..=2000,
        rules in (select(RuleSet::ALL), select(KoRule::ALL)),
    ) {
        let komi = Komi::new(f64::from(halves) / 2.0).unwrap();
        let values = (action, step, Size::new(width, height).unwrap(), komi, rules);
        prop_assert_eq!(&through_json(&values), &values);
        prop_assert_eq!(komi.to_string().parse(), Ok(komi));
    }

    #[test]
    fn whatever_is_read_can_be_saved(typed in "(put |dead |alive )?([a-zA-Z0-9 ,é]{0,3} ?){0,4}") {
        if let Ok(action) = start(&Config::default()).read(Seat::FIRST, &typed) {
            prop_assert_eq!(action.to_string().parse(), Ok(action));
        }
    }
}
