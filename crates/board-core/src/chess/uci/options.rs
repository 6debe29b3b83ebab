//! The options that `setoption` changes.

use alloc::{format, string::String};
use core::time::Duration;

use crate::chess::{Analysis, Evaluation, Rating, Variant};

/// The engine's options. The fields are those that the caller must act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// `Hash`, for [`Engine::with_table_bytes`](crate::chess::Engine::with_table_bytes).
    pub table_bytes: usize,
    /// `Threads`
    pub threads: usize,
    /// `UCI_Chess960`, for [`Setup::history`](super::Setup::history).
    pub variant: Variant,
    pub(super) lines: usize,
    /// The time lost in sending a move to the GUI.
    pub(super) overhead: Duration,
    pub(super) limits_strength: bool,
    pub(super) rating: Rating,
    shows_wdl: bool,
}

/// Why `setoption` changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionError {
    /// The option with this name does not exist, or does not take this value.
    #[error("no option {0} takes the value {1:?}")]
    Unknown(String, String),
    /// `SyzygyPath` exists only because some GUIs always set it.
    #[error("SyzygyPath is unused: the engine computes its own tables of up to 4 men")]
    Syzygy,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            table_bytes: 16 << 20,
            threads: 1,
            variant: Variant::Standard,
            lines: 1,
            overhead: Duration::from_millis(10),
            limits_strength: false,
            rating: const { Rating::new(1350).unwrap() },
            shows_wdl: false,
        }
    }
}

impl Options {
    /// The lines that declare the options in the answer to `uci`.
    pub const DECLARATIONS: &str = "\
option name Hash type spin default 16 min 1 max 1024
option name Clear Hash type button
option name Threads type spin default 1 min 1 max 256
option name MultiPV type spin default 1 min 1 max 256
option name Move Overhead type spin default 10 min 0 max 5000
option name Ponder type check default false
option name SyzygyPath type string default <empty>
option name UCI_Chess960 type check default false
option name UCI_LimitStrength type check default false
option name UCI_Elo type spin default 1350 min 600 max 2350
option name UCI_ShowWDL type check default false";

    /// Sets the option with this name in lower case. The caller must carry out `clear hash`.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), OptionError> {
        match (name, value.parse::<u32>().ok(), value.to_lowercase().parse::<bool>().ok()) {
            ("hash", Some(mebibytes @ 1..=1024), _) => {
                self.table_bytes = (mebibytes as usize) << 20
            }
            ("threads", Some(threads @ 1..=256), _) => self.threads = threads as usize,
            ("multipv", Some(lines @ 1..=256), _) => self.lines = lines as usize,
            ("move overhead", Some(millis @ ..=5000), _) => {
                self.overhead = Duration::from_millis(millis.into());
            }
            ("uci_chess960", _, Some(true)) => self.variant = Variant::Chess960,
            ("uci_chess960", _, Some(false)) => self.variant = Variant::Standard,
            ("uci_limitstrength", _, Some(is_on)) => self.limits_strength = is_on,
            ("uci_elo", Some(points), _) => {
                // A rating out of range may be meant for another engine, so it is clamped.
                let nearest =
                    if points < Rating::MIN.get().into() { Rating::MIN } else { Rating::MAX };
                self.rating = value.parse().unwrap_or(nearest);
            }
            ("uci_showwdl", _, Some(is_on)) => self.shows_wdl = is_on,
            // `Ponder` only says that `go ponder` may come.
            ("ponder", _, Some(_)) | ("clear hash", ..) => {}
            ("syzygypath", ..) if matches!(value, "" | "<empty>") => {}
            ("syzygypath", ..) => return Err(OptionError::Syzygy),
            _ => return Err(OptionError::Unknown(name.into(), value.into())),
        }
        Ok(())
    }

    /// The `info` line for an analysis that has taken `time` so far.
    pub fn info(&self, analysis: &Analysis, time: Duration) -> String {
        let mut score = match analysis.evaluation() {
            Evaluation::Centipawns(score) => format!("cp {score}"),
            Evaluation::Mate(moves) => format!("mate {moves}"),
        };
        if self.shows_wdl {
            let [won, drawn, lost] = analysis.wdl();
            score += &format!(" wdl {won} {drawn} {lost}");
        }
        let (depth, rank, nodes) = (analysis.depth(), analysis.rank(), analysis.nodes());
        let (millis, speed) =
            (time.as_millis(), u128::from(nodes) * 1_000_000 / time.as_micros().max(1));
        let line: String = analysis.line().iter().map(|mv| format!(" {mv}")).collect();
        format!(
            "info depth {depth} multipv {rank} score {score} nodes {nodes} nps {speed} time {millis} pv{line}"
        )
    }
}
