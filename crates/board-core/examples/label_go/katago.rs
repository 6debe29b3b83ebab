//! KataGo's analysis engine as a child process, asked what its network alone makes of positions.

use std::{
    error::Error,
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use board_core::go::{
    Color, Size,
    training::{Game, Label},
};
use serde::Deserialize;
use serde_json::json;

/// One thread and one visit, with the last moves in view, from the side of the player to move.
const SETTINGS: &str = "numAnalysisThreads=2,numSearchThreads=1,numEigenThreadsPerModel=1,\
    nnMaxBatchSize=2,nnCacheSizePowerOfTwo=14,maxVisits=1,ignorePreRootHistory=false,\
    reportAnalysisWinratesAs=SIDETOMOVE,logToStderr=false";

pub struct KataGo {
    child: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Answer {
    turn_number: usize,
    root_info: Root,
    /// Both have the top row first. The policy ends with the pass, and has −1 for an illegal move.
    ownership: Vec<f32>,
    policy: Vec<f32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Root {
    score_lead: f32,
    winrate: f32,
    score_stdev: f32,
}

impl KataGo {
    /// `command` starts `katago analysis` with a model and any file of settings.
    pub fn start(command: &[String], size: Size) -> Result<Self, Box<dyn Error>> {
        let (program, arguments) = command.split_first().ok_or("no command for KataGo")?;
        let settings = format!("{SETTINGS},maxBoardSizeForNNBuffer={}", size.width());
        let mut command = Command::new(program);
        command.args(arguments).args(["-override-config", &settings]);
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.map_err(|error| format!("{program}: {error}"))?;
        let answers = BufReader::new(child.stdout.take().expect("the output is piped")).lines();
        Ok(Self { child, answers })
    }

    /// Asks for the positions after so many of the game's moves.
    pub fn ask(&mut self, game: &Game, plies: &[usize]) -> Result<(), Box<dyn Error>> {
        let position = game.position();
        let moves = position.moves().map(|(color, played)| (color.letter(), played.to_string()));
        let stones = game.handicap.iter().map(|point| ('B', point.to_string()));
        let first = if game.handicap.is_empty() { Color::Black } else { Color::White };
        let query = json!({
            "id": "label",
            "boardXSize": game.size.width(),
            "boardYSize": game.size.height(),
            "rules": "chinese",
            "whiteHandicapBonus": "0",
            "komi": game.komi,
            "initialStones": stones.collect::<Vec<_>>(),
            "initialPlayer": first.letter(),
            "moves": moves.collect::<Vec<_>>(),
            "analyzeTurns": plies,
            "includeOwnership": true,
            "includePolicy": true,
        });
        let input = self.child.stdin.as_mut().expect("the input is piped");
        Ok(input.write_all(format!("{query}\n").as_bytes())?)
    }

    /// Waits for one of the positions that were asked for. They come in any order.
    pub fn label(&mut self, game: &Game) -> Result<Label, Box<dyn Error>> {
        let line = self.answers.next().ok_or("KataGo has stopped")??;
        let label = serde_json::from_str(&line).ok().and_then(|answer| read(game, answer));
        label.ok_or_else(|| format!("KataGo answered {line}").into())
    }
}

impl Drop for KataGo {
    fn drop(&mut self) {
        // After an error it may still be writing answers that nobody will read.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

fn read(
    game: &Game,
    Answer { turn_number, root_info, ownership, policy }: Answer,
) -> Option<Label> {
    let (pass, policy) = policy.split_last()?;
    if [ownership.len(), policy.len()] != [game.size.area(); 2] {
        return None;
    }
    let [owners, policy] =
        [&ownership, policy].map(|all| all.chunks(game.size.width()).rev().flatten());
    Some(Label {
        game: Game { moves: game.moves.get(..turn_number)?.to_vec(), ..game.clone() },
        lead: root_info.score_lead,
        chance: root_info.winrate,
        deviation: root_info.score_stdev,
        owners: owners.map(|owner| (owner * 127.0).round() as i8).collect(),
        policy: policy.chain([pass]).map(|odds| (odds * 65_535.0).round() as u16).collect(),
    })
}
