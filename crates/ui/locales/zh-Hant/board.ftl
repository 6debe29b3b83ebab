## Choosing a game

board-games =
    Parlor 有兩種棋：
      1  西洋棋
      2  圍棋
      3  圍棋入門（9 路棋盤）
      4  從零開始學西洋棋
      5  從零開始學圍棋
      6  西洋棋，自由擺棋：棋子可以隨意移動
      7  圍棋，自由擺棋：可以隨意放棋、提子
board-which = 下哪一種？
board-one-or-two = 輸入 1 下西洋棋，輸入 2 下圍棋，也可以輸入清單裡的其他數字或「離開」。
board-name-the-game = 使用 --json 時請寫明棋種：「board chess」或「board go」
board-names = 請輸入雙方的名字，或輸入「電腦」。直接按 Enter 則使用方括號裡的。
board-who = 誰執{ $side }？[{ $usual }]
board-white = 白
board-black = 黑
board-computer = 電腦
board-plain-name = 名字裡不能有逗號或冒號。
board-size = 幾路棋盤？9 路下得最快。
board-ratings = 各難度的等級分：{ $ratings }。
board-level = 電腦的難度（1 到 8）？
board-handicap = 讓黑方幾子？
board-komi = 貼幾目？讓子棋通常貼半目。[0.5]
board-bad-komi = 請輸入目數，例如 0.5 或 6.5。
board-number = 請輸入 { $least } 到 { $most } 之間的整數。

## at and count

board-at = { $point } 上是 { $name } 的{ $piece }。
board-at-empty = { $point } 上沒有棋子。
board-count = 盤上的棋子：{ $counts }。
board-count-of = { $name } 有 { $count } 枚

## --output

