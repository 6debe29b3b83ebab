//! `beetle odds`.

use beetle_core::{Beetle, Odds, Part};
use common::{Die, Seat, text::narrow};
use serde_json::json;
use ui::{
    games::beetle::setup,
    say,
    text::{Prefs, chart, style},
};

use crate::{
    failure::{Failure, Result},
    terminal::out,
};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  beetle odds --players 3\n  beetle odds --beetles \"1 2 3/1\"")]
pub struct Args {
    /// How many players start from nothing
    #[arg(long, value_name = "N", default_value_t = 2)]
    players: usize,
    /// A position: the faces that made each beetle, starting with the player who has the die
    #[arg(long, value_name = "FACES/FACES/...", conflicts_with = "players")]
    beetles: Option<String>,
}

pub fn run(prefs: &Prefs, args: &Args) -> Result {
    let beetles = match &args.beetles {
        Some(text) => text.split('/').map(|it| read_beetle(prefs, it)).collect::<Result<_>>()?,
        None => vec![Beetle::new(); setup::check_players(prefs, args.players)?],
    };
    setup::check_players(prefs, beetles.len())?;
    let odds = Odds::new(&beetles, Seat::FIRST);
    let alone = Odds::new(&beetles[..1], Seat::FIRST).expected_rolls();
    if prefs.is_json() {
        return out::json(&json!({
            "win_chances": odds.win_chances(),
            "expected_rolls": alone,
            "expected_game_rolls": odds.expected_rolls(),
            "game_lengths": odds.lengths(),
        }));
    }
    let mut rows = vec![vec![say!(prefs, "player"), say!(prefs, "beetle-odds-chance")]];
    let chances = odds.win_chances().iter().map(|chance| format!("{:.4}%", chance * 100.0));
    rows.extend(chances.zip(1..).map(|(chance, number)| vec![format!("{number}"), chance]));
    let (alone, game) = (format!("{alone:.4}"), format!("{:.4}", odds.expected_rolls()));
    let lengths =
        chart::chart(prefs, odds.lengths().iter().zip(0..).map(|(&chance, n)| (n..=n, chance)));
    let rolls = say!(prefs, "beetle-odds-rolls", alone, game);
    out::line(format!("{}\n\n{rolls}\n{lengths}", style::table(&rows)))
}

fn read_beetle(prefs: &Prefs, faces: &str) -> Result<Beetle> {
    let mut beetle = Beetle::new();
    for face in faces.chars().map(narrow).filter(|&c| c != ' ' && c != ',') {
        let die = face.to_digit(10).and_then(|digit| Die::new(digit as u8));
        let die = die.ok_or_else(|| Failure::Usage(say!(prefs, "beetle-no-such-face")))?;
        if !beetle.add(Part::of(die)) {
            return Err(Failure::Usage(say!(prefs, "beetle-odds-misfit", face = die, faces)));
        }
    }
    Ok(beetle)
}
