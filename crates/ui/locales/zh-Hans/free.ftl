## Chess

free-chess-title = 国际象棋（自由摆棋）
free-chess-rules =
    这是一副不限走法的棋盘，适合教学和自定规则。任何棋子都可以走到任何地方。

    轮到你时，可以把自己的一枚棋子走到空格，或用它吃掉对方的一枚棋子，
    或把自己在棋盘外的一枚棋子放回来，也可以跳过。
    没有将军、王车易位和升变，王也可以被吃掉。

    不分胜负，直到有人结束这一局。
free-chess-help =
    以下操作各用掉一回合。格子写作 e4 或 5 4。
      走 a1 h5（move）       把自己的棋子走到任意空格
      吃 a1 h8（capture）    用自己的棋子吃掉对方的棋子
      放 后 d4（put queen）  把自己在棋盘外的棋子放回来
      跳过（skip）           什么也不做
      结束（end）            结束这一局，并列出双方的每一步
    以下查询不占回合：
      查看 e4（at）          那里有什么      计数（count）  双方的棋子数
free-chess-how = 可输入：走 a2 a5、吃 a1 h8、放 后 d4、跳过、结束。
free-chess-unreadable = 看不懂这个操作。格子从 a1 到 h8，例如“走 a2 a5”。
free-chess-ending-ended = 玩家结束
free-chess-ending-action_limit = 达到步数上限
free-spare = 棋盘外：{ $pieces }

## Go

free-go-title = 围棋（自由摆棋）
free-go-rules =
    这是一副不限下法的棋盘，适合教学和自定规则。棋子可以下在任何空点，
    即使没有气也会留在棋盘上。

    轮到你时，可以下一颗自己的棋子，或提走对方的一颗棋子，也可以跳过。
    没有打劫的限制，也不会自动提子或数子。

    不分胜负，直到有人结束这一局。
free-go-help =
    以下操作各用掉一回合。交叉点写作 D4 或 4 4。
      下 D4 或 D4（put）   在空点下一颗自己的棋子
      提 D4（capture）     提走对方的一颗棋子
      跳过（skip）         什么也不做
      结束（end）          结束这一局，并列出双方的每一步
    以下查询不占回合：
      查看 D4（at）        那里有什么      计数（count）  双方的棋子数
free-go-how = 可输入：下 C3、提 C3、跳过、结束。
free-go-unreadable = 看不懂这个操作。交叉点是一个字母（没有 I）加一个数字，例如“下 C3”。
free-go-ending-ended = 玩家结束
free-go-ending-action_limit = 达到步数上限
free-go-unused = 自由摆棋时 --ko 和 --komi 不起作用

## Both

free-player = { $name }（{ $side }）
free-to-act = 轮到{ $side }。{ $how }
free-puts-piece = { $name } 把{ $piece }放在 { $at }。
free-puts-stone = { $name } 下在 { $at }。
free-moves = { $name } 把{ $piece }从 { $from } 走到 { $to }。
free-takes = { $name } 用 { $from } 的{ $piece }吃掉 { $to } 的{ $victim }。
free-lifts = { $name } 提走了 { $at } 的棋子。
free-skips = { $name } 跳过。
free-ends = { $name } 结束了这一局。
free-hint = 没有规则，也就没有好棋坏棋。输入“帮助”查看能做什么。
free-off-board = { $at } 在棋盘之外。
free-occupied = { $at } 已经有棋子了。
free-empty = { $at } 没有棋子。
free-not-yours = { $at } 的棋子不是你的。
free-own-piece = { $at } 是你自己的棋子，不能吃。
free-none-off-board = 你在棋盘外没有{ $piece }。

## The verbs of actions, as they can be typed

free-chess-verb-put = 放
free-chess-verb-move = 走
free-chess-verb-capture = 吃
free-chess-verb-skip = 跳过
free-go-verb-put = 放
free-go-verb-capture = 提
free-go-verb-skip = 跳过
