# The words of the lessons in lessons/go.sgf: a title, a text, and a task for each position.

go-lesson-stones = 棋子和气
go-lesson-stones-text = 黑白双方轮流把棋子下在空的交叉点上，下了就不能再移动。紧挨着棋子的空点（上、下、左、右）叫做它的“气”。这样紧挨着的同色棋子连成一块，气也合在一起算。
go-lesson-stones-1 = 你执黑。每个点的名字是它的字母加数字。在正中间下一颗子：输入 C3，再按回车键。
go-lesson-stones-2 = 这颗子有几口气？输入数字。
go-lesson-stones-3 = 角上的这颗子有几口气？
go-lesson-stones-4 = 这两颗黑子一共有几口气？

go-lesson-capture = 提子
go-lesson-capture-text = 堵住对方棋子的最后一口气，就把它吃掉了，要从棋盘上拿走。这叫“提子”。
go-lesson-capture-1 = 白子只剩一口气了。提掉它。
go-lesson-capture-2 = 在边上，用的棋子更少。提掉白子。
go-lesson-capture-3 = 一步提掉两颗白子。

go-lesson-atari = 打吃
go-lesson-atari-text = 只剩一口气的棋子，下一步就会被提掉，这叫被“打吃”。要救它，就得让它的气变多。
go-lesson-atari-1 = 打吃这颗白子。
go-lesson-atari-2 = 你的棋子被打吃了。紧挨着它再下一颗，把它救出来。
go-lesson-atari-3 = 一步同时打吃两颗白子。白方只能救一颗。

go-lesson-suicide = 禁入点
go-lesson-suicide-text = 下下去就没有气的点不能下，叫做“禁入点”。不过，如果这一步能提掉对方的棋子，它就有了气，可以下。
go-lesson-suicide-1 = 有一个空点黑方不能下。输入它的名字。
go-lesson-suicide-2 = 这里哪个空点是黑方的禁入点？数一数下了以后整块棋还有几口气。
go-lesson-suicide-3 = 这一次角上可以下，因为能提子。提掉白子。

go-lesson-ko = 打劫
go-lesson-ko-text = 有时双方可以你提一颗、我提一颗，永远提下去，这叫“劫”。规则是：不能马上提回来，必须先在别处下一步。
go-lesson-ko-1 = 提掉 B3 的白子，开始打劫。
go-lesson-ko-2 = 白方刚下在 B3，提掉了你的一颗子。现在你不能下在哪里？输入那个点。
go-lesson-ko-3 = 先提劫。白方只能下在别处，然后你就可以结束这个劫：把刚才白子所在的点填上。

go-lesson-ladder = 征子
go-lesson-ladder-text = 一步接一步地打吃，叫做“征子”。对方的棋子拐着弯逃，却始终不超过两口气，逃到边上就被提掉了。
go-lesson-ladder-1 = 打吃，把白子往边上赶。继续打吃，第三步提掉它。
go-lesson-ladder-2 = 用五步吃掉白子。每一步都要打吃，别让它长出三口气。

go-lesson-net = 枷吃
go-lesson-net-text = 如果逃跑的路上有对方的棋子接应，征子就不成立。这时可以试试“枷吃”：不去贴着它，而是同时挡在它两条出路的前面。
go-lesson-net-1 = 用枷吃捉住 D4 的白子。这一步不是打吃。
go-lesson-net-2 = 用枷吃捉住 F6 的白子。

go-lesson-eyes = 两只眼
go-lesson-eyes-text = 被自己的一块棋围住的空点叫做“眼”。有两只分开的眼，这块棋就永远不会被提掉，因为两个点都是对方的禁入点。这就是“活棋”。
go-lesson-eyes-1 = 给你的棋做出两只眼。
go-lesson-eyes-2 = 在角上做出两只眼。
go-lesson-eyes-3 = 抢先下在白方做两只眼的地方，这块白棋就活不了了。

go-lesson-counting = 终局和数子
go-lesson-counting-text = 只被你的棋子围住的空点是你的“地”。没有棋可下时就“停一手”。双方都停一手，棋就下完了，活不了的棋子要拿走。你的棋子加上你的地，就是你的得分。
go-lesson-counting-1 = 你的墙上有个缺口。紧挨着白方的墙把它补上。
go-lesson-counting-2 = 两道墙都围好了，没有棋可下了。输入“停一手”。
go-lesson-counting-3 = 黑方得几分？数一数黑子，再加上黑子围住的空点。
go-lesson-counting-4 = 有一颗白子活不了，终局时要被拿走。输入它所在的点。

go-lesson-game = 第一盘棋
go-lesson-game-text = 先下在离边远一点的地方，让棋子连在一起，围出比白方更大的地。小心被打吃！
go-lesson-game-1 = 和最低难度的电脑下一整盘棋。输入“提示”可以得到建议。地都围好以后，输入“停一手”，再输入“同意”来数子。
