//! The flags that choose games from a file.

use common::{Date, GameNumbers, Selection};
use ui::files::ReadOptions;

/// All that is chosen in a game whose files hold one game each.
#[derive(clap::Args)]
#[group(skip)]
pub struct PlayerArg {
    /// Only the games with these numbers in the file, such as 3 or 3-7,12
    #[arg(long, value_name = "N", hide = true)]
    game: Option<GameNumbers>,
    /// Only the games of a player whose name contains NAME
    #[arg(long, value_name = "NAME", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    player: Option<String>,
}

#[derive(clap::Args)]
#[group(skip)]
#[command(mut_arg("game", |arg| arg.hide(false)))]
pub struct ChooseArgs {
    #[command(flatten)]
    player: PlayerArg,
    /// Only the games from DATE on, such as 2024 or 2024-03-15
    #[arg(long, value_name = "DATE")]
    since: Option<Date>,
    /// Only the games up to the end of DATE
    #[arg(long, value_name = "DATE")]
    until: Option<Date>,
}

impl From<PlayerArg> for ReadOptions {
    fn from(PlayerArg { game, player }: PlayerArg) -> Self {
        let selection = player.iter().fold(Selection::default(), |all, name| all.with_player(name));
        let selection = game.into_iter().fold(selection, Selection::with_numbers);
        Self { selection, ..Self::default() }
    }
}

impl From<ChooseArgs> for Selection {
    fn from(ChooseArgs { player, since, until }: ChooseArgs) -> Self {
        ReadOptions::from(player).selection.with_dates(since, until)
    }
}
