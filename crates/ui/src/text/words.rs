//! The words for commands, in all three languages. Every prompt takes its commands from this list.

/// Something that a prompt can be asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Help,
    Rules,
    Show,
    Moves,
    Hint,
    Undo,
    History,
    Save,
    Level,
    Review,
    Practice,
    Learn,
    Again,
    Flip,
    Quit,
    Yes,
    No,
    Skip,
    Answer,
    Forward,
    Back,
    Start,
    End,
    Mistake,
    Variation,
    MainLine,
    Comment,
    All,
    Play,
    Lines,
}

/// The words for each command: first its English name, then its synonyms and translations.
const WORDS: &[(Command, &[&str])] = &[
    (Command::Help, &["help", "?", "帮助", "幫助", "说明", "說明"]),
    (Command::Rules, &["rules", "规则", "規則"]),
    (Command::Show, &["show", "board", "显示", "顯示", "棋盘", "棋盤"]),
    (Command::Moves, &["moves", "选项", "選項", "走法", "着法", "著法"]),
    (Command::Hint, &["hint", "提示"]),
    (Command::Undo, &["undo", "takeback", "撤销", "撤銷", "復原", "悔棋", "收回"]),
    (Command::History, &["history", "历史", "歷史", "记录", "記錄", "紀錄"]),
    (Command::Save, &["save", "保存", "儲存", "存档", "存檔"]),
    (Command::Level, &["level", "难度", "難度", "级别", "等級"]),
    (Command::Review, &["review", "复盘", "覆盤", "復盤"]),
    (Command::Practice, &["practice", "practise", "练习", "練習"]),
    (Command::Learn, &["learn", "lessons", "lesson", "学习", "學習"]),
    (Command::Again, &["again", "再来", "再來", "再来一局", "再來一局"]),
    (Command::Flip, &["flip", "翻转", "翻轉"]),
    (Command::Quit, &["quit", "exit", "退出", "离开", "離開"]),
    (Command::Yes, &["yes", "y", "是", "好"]),
    (Command::No, &["no", "n", "不", "否", "不用", "不要"]),
    (Command::Skip, &["skip", "跳过", "跳過"]),
    (Command::Answer, &["answer", "solution", "答案", "看答案", "解答"]),
    (Command::Forward, &["next", "forward", "下一步", "前进", "前進"]),
    (Command::Back, &["back", "prev", "上一步", "后退", "後退"]),
    (Command::Start, &["start", "first", "开头", "開頭"]),
    (Command::End, &["end", "last", "结尾", "結尾"]),
    (Command::Mistake, &["mistake", "失误", "失誤"]),
    (Command::Variation, &["variation", "变化", "變化"]),
    (Command::MainLine, &["main", "主线", "主線"]),
    (Command::Comment, &["comment", "评注", "評註"]),
    (Command::All, &["all", "全部"]),
    (Command::Play, &["play", "接手"]),
    (Command::Lines, &["lines", "analyse", "analyze", "分析"]),
];

/// One-letter commands. They are apart from `WORDS`, since in a game a letter may be a move.
const LETTERS: &[(Command, &[&str])] = &[
    (Command::Quit, &["q"]),
    (Command::Forward, &["n", "f"]),
    (Command::Back, &["b", "p"]),
    (Command::Start, &["s"]),
    (Command::End, &["e"]),
    (Command::Mistake, &["m"]),
    (Command::Variation, &["v"]),
    (Command::Comment, &["c"]),
    (Command::All, &["a"]),
    (Command::Lines, &["l"]),
];

impl Command {
    /// The command among `commands` that `word` stands for, in any letter case.
    pub fn read(word: &str, commands: &[Self]) -> Option<Self> {
        find(WORDS, word, commands)
    }

    /// Like [`read`](Self::read), but also accepts a one-letter abbreviation.
    pub fn read_short(word: &str, commands: &[Self]) -> Option<Self> {
        Self::read(word, commands).or_else(|| find(LETTERS, word, commands))
    }

    /// The command's English word.
    pub fn word(self) -> &'static str {
        WORDS.iter().find(|(command, _)| *command == self).map_or("", |(_, words)| words[0])
    }

    /// Whether more may follow the command's word, as in `level 3`.
    pub fn takes_argument(self) -> bool {
        matches!(
            self,
            Self::Help | Self::Save | Self::Level | Self::Learn | Self::Again | Self::Flip
        )
    }
}

fn find(list: &[(Command, &[&str])], word: &str, commands: &[Command]) -> Option<Command> {
    let word = word.to_lowercase();
    let mut offered = list.iter().filter(|(command, _)| commands.contains(command));
    offered.find(|(_, words)| words.contains(&&*word)).map(|&(command, _)| command)
}
