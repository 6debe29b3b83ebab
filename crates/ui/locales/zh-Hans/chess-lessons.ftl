# The words of the lessons in lessons/chess.pgn: a title, a text, and a task for each position.

chess-lesson-rook = 棋盘和车
chess-lesson-rook-text = 每个格子都有名字：先看下面的字母，再看旁边的数字。车横着走或竖着走，想走多远都可以，但不能跳过别的棋子。走到对方棋子所在的格子，就把它吃掉了。
chess-lesson-rook-1 = 你是白方。把车从 d2 走到 d7：输入 d2 d7，再按回车键。
chess-lesson-rook-2 = 你的车在 f4。吃掉 a4 的黑兵。
chess-lesson-rook-3 = 用车吃掉两个兵，每步吃一个。
chess-lesson-rook-4 = 用两步把车从 a1 走到 c6。它不能跳过你自己的兵。

chess-lesson-bishop = 象
chess-lesson-bishop-text = 象斜着走，想走多远都可以，但不能跳过别的棋子。它永远只走同一种颜色的格子。
chess-lesson-bishop-1 = 把象从 c1 走到 g5。也可以直接输入：象到g5。
chess-lesson-bishop-2 = e4 的象只能吃到其中一个兵。吃掉它。
chess-lesson-bishop-3 = 用象吃掉两个兵，每步吃一个。

chess-lesson-queen = 后
chess-lesson-queen-text = 后是最厉害的棋子。它既能像车一样直着走，也能像象一样斜着走，想走多远都可以。
chess-lesson-queen-1 = 把后从 d1 走到 d6。
chess-lesson-queen-2 = e3 的后只能吃到其中一个兵。吃掉它。
chess-lesson-queen-3 = 吃掉三个兵，每步吃一个。

chess-lesson-king = 王
chess-lesson-king-text = 王每次只走一格，横、竖、斜都可以。王是你必须保护好的棋子，所以它不能走到会被对方吃掉的格子。
chess-lesson-king-1 = 把王从 e4 走到 d5。
chess-lesson-king-2 = 黑车靠得太近了。用王吃掉它。
chess-lesson-king-3 = 黑车保护着一个兵。吃掉另一个。

chess-lesson-knight = 马
chess-lesson-knight-text = 马走 L 形：先直着走两格，再往旁边走一格。只有马能跳过别的棋子。
chess-lesson-knight-1 = 一盘棋开始时就是这样。把马从 g1 跳到 f3。
chess-lesson-knight-2 = d4 的马只能吃到其中一个兵。吃掉它。
chess-lesson-knight-3 = 用马吃掉两个兵，每步吃一个。
chess-lesson-knight-4 = 用两步把马从 g1 跳到 e5。

chess-lesson-pawn = 兵
chess-lesson-pawn-text = 兵每次向前走一格，不能后退。它走第一步时可以走两格。兵吃子的方法不一样：要向斜前方吃一格。
chess-lesson-pawn-1 = 把 e2 的兵向前走两格。
chess-lesson-pawn-2 = 这个兵已经走过了。再走一步，能走多远就走多远。
chess-lesson-pawn-3 = 用你的兵吃掉一个黑子。

chess-lesson-check = 将军
chess-lesson-check-text = 棋子攻击对方的王，叫做“将军”。王是不能被吃掉的：被将军的一方必须马上解围。
chess-lesson-check-1 = 将军：走你的车，让它攻击 e8 的黑方王。
chess-lesson-check-2 = 用象将军。
chess-lesson-check-3 = 用马将军。

chess-lesson-escape = 应将
chess-lesson-escape-text = 被将军时有三种办法：把王走开，用别的棋子挡住，或者吃掉将军的棋子。
chess-lesson-escape-1 = e8 的车在将军。把你的王走开。
chess-lesson-escape-2 = 你的王无路可走。用象挡住。
chess-lesson-escape-3 = 马的将军是挡不住的。吃掉它。

chess-lesson-mate = 将死
chess-lesson-mate-text = 王被将军，又没有任何办法解围，就是“将死”。将死对方的王，你就赢了。
chess-lesson-mate-1 = 黑方的王被自己的兵堵住了。用车将死它。
chess-lesson-mate-2 = 一个车把黑方的王关在最上面一排。用另一个车将死它。
chess-lesson-mate-3 = 你的后和象瞄准了同一个兵。将死对方。
chess-lesson-mate-4 = 用马将死对方。

chess-lesson-castling = 王车易位
chess-lesson-castling-text = 王车易位：王朝车走两格，车再跳到王的另一边。王和这个车都不能动过，中间也不能有棋子。王正被将军，或者经过、到达的格子受到攻击时，不能易位。
chess-lesson-castling-1 = 把王藏到安全的地方：输入“王车易位”。
chess-lesson-castling-2 = 向左边易位：把王从 e1 走到 c1。
chess-lesson-castling-3 = 黑象让你不能向其中一边易位。向另一边易位：把王走到 c1 或 g1。

chess-lesson-promotion = 升变
chess-lesson-promotion-text = 兵走到棋盘最远的一排，就要变成后、车、象或马，这叫“升变”。变成什么由你选，通常都选后。
chess-lesson-promotion-1 = 把兵变成后：输入 e7 e8 后。
chess-lesson-promotion-2 = 一步棋里吃掉车，同时变成后。
chess-lesson-promotion-3 = 这一次，变成别的棋子比变后更好。把兵走到 f8，将死对方。

chess-lesson-en-passant = 吃过路兵
chess-lesson-en-passant-text = 对方的兵一次走了两格，正好停在你的兵旁边时，你可以当它只走了一格，斜着把它吃掉。这叫“吃过路兵”，只能紧接着的下一步吃。
chess-lesson-en-passant-1 = 黑兵刚从 d7 走到 d5。吃掉它：把你的兵从 e5 走到 d6。
chess-lesson-en-passant-2 = 黑方刚把兵从 b7 走到 b5。吃掉这个过路兵。

chess-lesson-stalemate = 逼和
chess-lesson-stalemate-text = 轮到一方走棋，他没有被将军，却一步也走不了，就是“逼和”。这盘棋算和棋，谁也没赢。大占上风的时候要特别小心！
chess-lesson-stalemate-1 = 轮到你走。被将死了就输入 1，是逼和就输入 2，还能走棋就输入 3。
chess-lesson-stalemate-2 = 这个呢？将死输入 1，逼和输入 2，还能走棋输入 3。
chess-lesson-stalemate-3 = 看看你所有的棋子。将死输入 1，逼和输入 2，还能走棋输入 3。
chess-lesson-stalemate-4 = 将死对方，小心别走成逼和。

chess-lesson-values = 棋子的价值
chess-lesson-values-text = 兵值 1 分，马 3 分，象 3 分，车 5 分，后 9 分。换子时要尽量多得少失。吃子之前，先看看它有没有保护。
chess-lesson-values-1 = 你的车、马和兵一共值几分？输入数字。
chess-lesson-values-2 = 你的马能吃到三个棋子。吃掉最值钱的那个。
chess-lesson-values-3 = 你的后能吃车，也能吃马，但其中一个有保护。吃掉安全的那个。

chess-lesson-fork = 捉双
chess-lesson-fork-text = 一个棋子同时攻击两个目标，叫做“捉双”。对方只能救一个，你就能吃掉另一个。
chess-lesson-fork-1 = 用马同时攻击王和车，再吃掉车。
chess-lesson-fork-2 = 兵也能捉双。同时攻击王和车，再吃掉车。
chess-lesson-fork-3 = 用后将军，同时攻击车，再吃掉车。

chess-lesson-pin = 牵制
chess-lesson-pin-text = 一个棋子挡在自己的王和你的棋子之间，它就被“牵制”了。它不能让开，所以逃不掉。
chess-lesson-pin-1 = 用车牵制黑方的后。
chess-lesson-pin-2 = 用象牵制黑方的后。你的兵会保护象。
chess-lesson-pin-3 = 黑马被牵制住了。用兵攻击它。

chess-lesson-skewer = 串击和闪将
chess-lesson-skewer-text = 串击：你先将军，对方的王一让开，你就吃掉它后面的棋子。闪将：一个棋子闪开，让它后面的棋子将军。
chess-lesson-skewer-1 = 用车串击王和后，再吃掉后。
chess-lesson-skewer-2 = 用象串击王和车，再吃掉车。
chess-lesson-skewer-3 = 跳马攻击后，同时让车将军。

chess-lesson-queen-mate = 单后杀王
chess-lesson-queen-mate-text = 让后一直和对方的王隔一个“马步”，就能把它赶到边上。给它留两个格子，再把自己的王走近，然后将死它。
chess-lesson-queen-mate-1 = 这就是最后要走成的样子。将死对方。
chess-lesson-queen-mate-2 = 先把王走近一步，再将死对方。
chess-lesson-queen-mate-3 = 现在和电脑从头走一遍。想不出来就输入“提示”，走错了可以输入“撤销”。

chess-lesson-rook-mate = 单车杀王
chess-lesson-rook-mate-text = 用车拦住对方的王，再把自己的王走近。两个王面对面时用车将军，它就得后退一排。退到最后一排，就被将死了。
chess-lesson-rook-mate-1 = 两个王正面对面。将死对方。
chess-lesson-rook-mate-2 = 走一步王，让黑方的王只能走到它的对面，再将死对方。
chess-lesson-rook-mate-3 = 现在和电脑从头走一遍。想不出来就输入“提示”，走错了可以输入“撤销”。

chess-lesson-game = 第一盘棋
chess-lesson-game-text = 先走中间的兵，再出马和象，然后王车易位。每走一步之前，先看看对方在攻击什么。
chess-lesson-game-1 = 和最低难度的电脑下一整盘棋。输入“提示”可以得到建议，输入“走法 g1”可以看 g1 的棋子能走到哪里。
