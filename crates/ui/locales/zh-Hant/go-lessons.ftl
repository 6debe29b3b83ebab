# The words of the lessons in lessons/go.sgf: a title, a text, and a task for each position.

go-lesson-stones = 棋子和氣
go-lesson-stones-text = 黑白雙方輪流把棋子下在空的交叉點上，下了就不能再移動。緊挨著棋子的空點（上、下、左、右）叫做它的「氣」。這樣緊挨著的同色棋子連成一塊，氣也合在一起算。
go-lesson-stones-1 = 你執黑。每個點的名字是它的字母加數字。在正中間下一顆子：輸入 C3，再按 Enter 鍵。
go-lesson-stones-2 = 這顆子有幾口氣？輸入數字。
go-lesson-stones-3 = 角上的這顆子有幾口氣？
go-lesson-stones-4 = 這兩顆黑子一共有幾口氣？

go-lesson-capture = 提子
go-lesson-capture-text = 堵住對方棋子的最後一口氣，就把它吃掉了，要從棋盤上拿走。這叫「提子」。
go-lesson-capture-1 = 白子只剩一口氣了。提掉它。
go-lesson-capture-2 = 在邊上，用的棋子更少。提掉白子。
go-lesson-capture-3 = 一步提掉兩顆白子。

go-lesson-atari = 打吃
go-lesson-atari-text = 只剩一口氣的棋子，下一步就會被提掉，這叫被「打吃」。要救它，就得讓它的氣變多。
go-lesson-atari-1 = 打吃這顆白子。
go-lesson-atari-2 = 你的棋子被打吃了。緊挨著它再下一顆，把它救出來。
go-lesson-atari-3 = 一步同時打吃兩顆白子。白方只能救一顆。

go-lesson-suicide = 禁入點
go-lesson-suicide-text = 下下去就沒有氣的點不能下，叫做「禁入點」。不過，如果這一步能提掉對方的棋子，它就有了氣，可以下。
go-lesson-suicide-1 = 有一個空點黑方不能下。輸入它的名字。
go-lesson-suicide-2 = 這裡哪個空點是黑方的禁入點？數一數下了以後整塊棋還有幾口氣。
go-lesson-suicide-3 = 這一次角上可以下，因為能提子。提掉白子。

go-lesson-ko = 打劫
go-lesson-ko-text = 有時雙方可以你提一顆、我提一顆，永遠提下去，這叫「劫」。規則是：不能馬上提回來，必須先在別處下一步。
go-lesson-ko-1 = 提掉 B3 的白子，開始打劫。
go-lesson-ko-2 = 白方剛下在 B3，提掉了你的一顆子。現在你不能下在哪裡？輸入那個點。
go-lesson-ko-3 = 先提劫。白方只能下在別處，然後你就可以結束這個劫：把剛才白子所在的點填上。

go-lesson-ladder = 徵子
go-lesson-ladder-text = 一步接一步地打吃，叫做「徵子」。對方的棋子拐著彎逃，卻始終不超過兩口氣，逃到邊上就被提掉了。
go-lesson-ladder-1 = 打吃，把白子往邊上趕。繼續打吃，第三步提掉它。
go-lesson-ladder-2 = 用五步吃掉白子。每一步都要打吃，別讓它長出三口氣。

go-lesson-net = 枷吃
go-lesson-net-text = 如果逃跑的路上有對方的棋子接應，徵子就不成立。這時可以試試「枷吃」：不去貼著它，而是同時擋在它兩條出路的前面。
go-lesson-net-1 = 用枷吃捉住 D4 的白子。這一步不是打吃。
go-lesson-net-2 = 用枷吃捉住 F6 的白子。

go-lesson-eyes = 兩隻眼
go-lesson-eyes-text = 被自己的一塊棋圍住的空點叫做「眼」。有兩隻分開的眼，這塊棋就永遠不會被提掉，因為兩個點都是對方的禁入點。這就是「活棋」。
go-lesson-eyes-1 = 給你的棋做出兩隻眼。
go-lesson-eyes-2 = 在角上做出兩隻眼。
go-lesson-eyes-3 = 搶先下在白方做兩隻眼的地方，這塊白棋就活不了了。

go-lesson-counting = 終局和數子
go-lesson-counting-text = 只被你的棋子圍住的空點是你的「地」。沒有棋可下時就下「虛手」。雙方都下虛手，棋就下完了，活不了的棋子要拿走。你的棋子加上你的地，就是你的得分。
go-lesson-counting-1 = 你的牆上有個缺口。緊挨著白方的牆把它補上。
go-lesson-counting-2 = 兩道牆都圍好了，沒有棋可下了。輸入「虛手」。
go-lesson-counting-3 = 黑方得幾分？數一數黑子，再加上黑子圍住的空點。
go-lesson-counting-4 = 有一顆白子活不了，終局時要被拿走。輸入它所在的點。

go-lesson-game = 第一盤棋
go-lesson-game-text = 先下在離邊遠一點的地方，讓棋子連在一起，圍出比白方更大的地。小心被打吃！
go-lesson-game-1 = 和最低難度的電腦下一整盤棋。輸入「提示」可以得到建議。地都圍好以後，輸入「虛手」，再輸入「同意」來數子。
