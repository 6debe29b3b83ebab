//! SGF for `replay`, `review` and `practice`.

use std::path::Path;

use board_core::go::{GoGame, Komi, RuleSet, sgf};
use ui::{games::go::wording, text::prefs::Prefs};

use super::flags;
use crate::{
    commands::{
        game_files::{AnyTree, GameFiles},
        review::{self, ReviewArgs},
    },
    failure::Result,
    storage::{collection::Visit, input::EncodingArg, sgf_files},
};

#[derive(clap::Args)]
#[group(skip)]
pub struct Files {
    #[command(flatten)]
    encoding: EncodingArg,
    /// Take an SGF game to be under these rules [default: the file's]
    #[arg(long, ignore_case = true, value_parser = flags::rule_sets())]
    rules: Option<RuleSet>,
    /// Take an SGF game to have this komi [default: the file's]
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true)]
    komi: Option<Komi>,
}

impl Files {
    fn each_game(&self, prefs: &Prefs, path: &Path, visit: Visit<'_, sgf::Game>) -> Result {
        sgf_files::each_game(prefs, path, self.encoding, |game| {
            let sound = game.and_then(|mut game| {
                sgf_files::replay(prefs, path, &game).into_position()?;
                let given = [
                    ("RU", self.rules.map(|it| it.to_string())),
                    ("KM", self.komi.map(|it| it.to_string())),
                ];
                for (name, value) in given {
                    // The root is there, and these names are sound.
                    let _ = value.map(|value| game.set_property(game.root().id(), name, &value));
                }
                // Gives each move a node of its own, to take its notes.
                game.mend();
                Ok(game)
            });
            visit(sound.map_err(|error| wording::error_in(prefs, path, &error)))
        })
    }
}

impl GameFiles<GoGame> for Files {
    fn each_tree(&self, prefs: &Prefs, path: &Path, visit: Visit<'_, AnyTree<GoGame>>) -> Result {
        self.each_game(prefs, path, &mut |game| visit(game.map(|game| Box::new(game) as _)))
    }

    fn review(&self, prefs: &Prefs, args: &ReviewArgs) -> Result {
        review::of_record_or_file::<GoGame>(prefs, args, |path, visit| {
            self.each_game(prefs, path, &mut |game| {
                // A viewer shows the terms, but every figure of a review rests on them unseen.
                game.iter().for_each(|game| {
                    sgf_files::warn_of_terms(prefs, path, game, game.rule_set(), game.komi())
                });
                visit(game)
            })
        })
    }
}
