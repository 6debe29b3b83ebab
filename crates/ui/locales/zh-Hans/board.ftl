## Choosing a game

board-games =
    Parlor 有两种棋：
      1  国际象棋
      2  围棋
      3  围棋入门（9 路棋盘）
      4  从零开始学国际象棋
      5  从零开始学围棋
      6  国际象棋，自由摆棋：棋子可以随意移动
      7  围棋，自由摆棋：可以随意放棋、提子
board-which = 下哪一种？
board-one-or-two = 输入 1 下国际象棋，输入 2 下围棋，也可以输入列表里的其他数字或“退出”。
board-name-the-game = 使用 --json 时请写明棋种：“board chess”或“board go”
board-names = 请输入双方的名字，或输入“电脑”。直接回车则使用方括号里的。
board-who = 谁执{ $side }？[{ $usual }]
board-white = 白
board-black = 黑
board-computer = 电脑
board-plain-name = 名字里不能有逗号或冒号。
board-size = 几路棋盘？9 路下得最快。
board-ratings = 各难度的等级分：{ $ratings }。
board-level = 电脑的难度（1 到 8）？
board-handicap = 让黑方几子？
board-komi = 贴几目？让子棋通常贴半目。[0.5]
board-bad-komi = 请输入目数，例如 0.5 或 6.5。
board-number = 请输入 { $least } 到 { $most } 之间的整数。

## at and count

board-at = { $point } 上是 { $name } 的{ $piece }。
board-at-empty = { $point } 上没有棋子。
board-count = 盘上的棋子：{ $counts }。
board-count-of = { $name } 有 { $count } 枚

## --output

