//! A config or a record that has been tampered with is refused, or is sound.

use arena::{Entrant, Lineup, Match, Record};
use common::{Game, Rng, Seed, Turn, View};
use serde_json::{Value, json};

use crate::setups::for_each_setup;

fn tamper(value: &mut Value, rng: &mut Rng) {
    let inner: Vec<_> = match value {
        Value::Object(fields) => fields.values_mut().collect(),
        Value::Array(items) => items.iter_mut().collect(),
        _ => Vec::new(),
    };
    let pick = rng.below(inner.len() as u32) as usize;
    if let Some(inner) = inner.into_iter().nth(pick).filter(|_| rng.below(8) > 0) {
        return tamper(inner, rng);
    }
    let odd = json!([
        0,
        1,
        2,
        -1,
        7.25,
        26,
        255,
        256,
        65536,
        u32::MAX,
        u64::MAX,
        i64::MIN,
        "",
        "1",
        "七",
        [],
        {},
        null
    ]);
    *value = rng.pick(odd.as_array().unwrap()).unwrap().clone();
}

fn survives_tampering<G: Game>(_: &str, config: G::Config) {
    let (seed, mut rng) = (Seed::new(1), Seed::new(1).chance());
    let mut played = Match::<G>::new(config, seed).unwrap();
    let seats = played.game().seats();
    Lineup::new(vec![Some(&Entrant::random()); seats]).play_on(&mut played);
    let text = Record::text_of(&played.at(20), &vec!["a"; seats]);
    let lines: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();

    for _ in 0..300 {
        let mut config = json!(played.config());
        tamper(&mut config, &mut rng);
        if let Ok(config) = serde_json::from_value(config)
            && let Ok(mut game) = G::new(&config, seed)
            && let Turn::Seat(seat) = game.turn()
        {
            let action = game.view(seat).random_action(&mut rng).expect("an action");
            assert!(game.apply(seat, action).is_ok(), "{}", json!(config));
        }

        let (mut lines, line) = (lines.clone(), rng.below(lines.len() as u32) as usize);
        tamper(&mut lines[line], &mut rng);
        let text: String = lines.iter().map(|line| format!("{line}\n")).collect();
        match Record::<G>::read(text.as_bytes()) {
            Ok(record) => assert_eq!(record.played().history().len(), lines.len() - 1),
            Err(error) => assert!(error.line() > line, "{error} for {}", lines[line]),
        }
    }
}

for_each_setup!(survives_tampering);
