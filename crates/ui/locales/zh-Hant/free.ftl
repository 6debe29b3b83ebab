## Chess

free-chess-title = 西洋棋（自由擺棋）
free-chess-rules =
    這是一副不限走法的棋盤，適合教學和自訂規則。任何棋子都可以走到任何地方。

    輪到你時，可以把自己的一枚棋子走到空格，或用它吃掉對方的一枚棋子，
    或把自己在棋盤外的一枚棋子放回來，也可以跳過。
    沒有將軍、王車易位和升變，國王也可以被吃掉。

    不分勝負，直到有人結束這一局。
free-chess-help =
    以下動作各用掉一回合。格子寫作 e4 或 5 4。
      走 a1 h5（move）         把自己的棋子走到任意空格
      吃 a1 h8（capture）      用自己的棋子吃掉對方的棋子
      放 皇后 d4（put queen）  把自己在棋盤外的棋子放回來
      跳過（skip）             什麼也不做
      結束（end）              結束這一局，並列出雙方的每一步
    以下查詢不佔回合：
      查看 e4（at）            那裡有什麼      計數（count）  雙方的棋子數
free-chess-how = 可輸入：走 a2 a5、吃 a1 h8、放 皇后 d4、跳過、結束。
free-chess-unreadable = 看不懂這個動作。格子從 a1 到 h8，例如「走 a2 a5」。
free-chess-ending-ended = 玩家結束
free-chess-ending-action_limit = 達到步數上限
free-spare = 棋盤外：{ $pieces }

## Go

free-go-title = 圍棋（自由擺棋）
free-go-rules =
    這是一副不限下法的棋盤，適合教學和自訂規則。棋子可以下在任何空點，
    即使沒有氣也會留在棋盤上。

    輪到你時，可以下一顆自己的棋子，或提走對方的一顆棋子，也可以跳過。
    沒有打劫的限制，也不會自動提子或數子。

    不分勝負，直到有人結束這一局。
free-go-help =
    以下動作各用掉一回合。交叉點寫作 D4 或 4 4。
      下 D4 或 D4（put）   在空點下一顆自己的棋子
      提 D4（capture）     提走對方的一顆棋子
      跳過（skip）         什麼也不做
      結束（end）          結束這一局，並列出雙方的每一步
    以下查詢不佔回合：
      查看 D4（at）        那裡有什麼      計數（count）  雙方的棋子數
free-go-how = 可輸入：下 C3、提 C3、跳過、結束。
free-go-unreadable = 看不懂這個動作。交叉點是一個字母（沒有 I）加一個數字，例如「下 C3」。
free-go-ending-ended = 玩家結束
free-go-ending-action_limit = 達到步數上限
free-go-unused = 自由擺棋時 --ko 和 --komi 不起作用

## Both

free-player = { $name }（{ $side }）
free-to-act = 輪到{ $side }。{ $how }
free-puts-piece = { $name } 把{ $piece }放在 { $at }。
free-puts-stone = { $name } 下在 { $at }。
free-moves = { $name } 把{ $piece }從 { $from } 走到 { $to }。
free-takes = { $name } 用 { $from } 的{ $piece }吃掉 { $to } 的{ $victim }。
free-lifts = { $name } 提走了 { $at } 的棋子。
free-skips = { $name } 跳過。
free-ends = { $name } 結束了這一局。
free-hint = 沒有規則，也就沒有好棋壞棋。輸入「說明」查看能做什麼。
free-off-board = { $at } 在棋盤之外。
free-occupied = { $at } 已經有棋子了。
free-empty = { $at } 沒有棋子。
free-not-yours = { $at } 的棋子不是你的。
free-own-piece = { $at } 是你自己的棋子，不能吃。
free-none-off-board = 你在棋盤外沒有{ $piece }。

## The verbs of actions, as they can be typed

free-chess-verb-put = 放
free-chess-verb-move = 走
free-chess-verb-capture = 吃
free-chess-verb-skip = 跳過
free-go-verb-put = 放
free-go-verb-capture = 提
free-go-verb-skip = 跳過
