chess-title = 国际象棋
chess-help =
    着法可以这样输入：
      g1 f3、马到f3、兵吃d5、王车易位、e7 e8 后
      e4  Nf3  马f3  O-O  e8=Q   代数记法：K 王 Q 后 R 车 B 象 N 马，兵不写
    也可以输入：
      走法 g1       这个棋子能去哪里    学习 learn      入门课程
      提和 draw     提议或接受和棋      申请和棋 claim  按规则申请和棋
      认输 resign   认输                结束 end        不分胜负地结束
      查看 at e4    这一格上有什么      计数 count      双方的棋子数
      翻转 flip     把棋盘转过来        形势 eval       看看谁占优
      fen           用文字表示局面      保存 文件.pgn   导出 PGN 棋谱
chess-rules =
    白方先走。把对方的王将死即获胜：王受到攻击（被将军）而且无法解围。
    任何一步棋都不能让自己的王处于被将军的状态。

      K 王  横、直、斜走一格
      Q 后  横、直、斜走，格数不限
      R 车  横、直走，格数不限
      B 象  斜走，格数不限
      N 马  走“日”字，可以越过其他棋子
      P 兵  向前走一格，第一步可以走两格；向斜前方吃子

    升变：兵走到底线时，变成后、车、象或马。
    吃过路兵：对方的兵刚走了两格时，可以立即把它当作只走了一格来吃。
    王车易位：王和车都没动过，途中也没有棋子时，可以分别走到 g、f 线（O-O）
    或 c、d 线（O-O-O）。王的起点、途经的格子和终点都不能受到攻击。
    Chess960（菲舍尔任意制）会打乱底线棋子的排列。

    以下情况为和棋：没被将军却无子可动（逼和）、双方都无法将死对方、同一局面
    出现五次、连续 75 回合没有吃子也没有动兵。同一局面出现三次，或连续 50
    回合没有吃子也没有动兵时，可以申请和棋。

## Sides and pieces

chess-white = 白方
chess-black = 黑方
chess-pawn = 兵
chess-knight = 马
chess-bishop = 象
chess-rook = 车
chess-queen = 后
chess-king = 王
chess-white-piece = 白{ $role }
chess-black-piece = 黑{ $role }

## The board

chess-player = { $name }（{ $side }）
chess-last-move = 上一步：{ $line }
chess-check = 将军！
chess-to-move = 第 { $number } 回合，轮到{ $side }。
chess-how-to-move = 请输入着法，例如 { $san } 或 { $squares }。
chess-may-accept = 对方提和：输入“和棋”接受，或继续走棋。
chess-may-claim = 可以输入“申请和棋”，也可以继续走棋。
chess-no-such-square = 请写出一个格子，例如“查看 e4”或“查看 5 4”。

## What happened

chess-plays = { $name } 走 { $san }：{ $what }。
chess-goes = { $role }从 { $from } 到 { $to }
chess-takes = { $from } 的{ $role }吃掉 { $to } 的{ $victim }
chess-takes-en-passant = 兵从 { $from } 到 { $to }，吃过路兵
chess-castles-kingside = 短易位
chess-castles-queenside = 长易位
chess-promotes = { $what }，升变为{ $role }
chess-offers = { $name } 提和，但仍须先走一步。之后对方可以接受，走棋即为拒绝。
chess-accepts = { $name } 同意和棋。
chess-declines = { $name } 拒绝和棋。
chess-claims = { $name } 申请和棋。
chess-verb-resign = 认输
chess-verb-draw = 提和
chess-verb-end = 结束
chess-verb-claim = 申请和棋
chess-resigns = { $name } 认输。
chess-ends = { $name } 结束了对局。
chess-wins = { $name }（{ $side }）获胜：{ $how }。
chess-drawn = 和棋：{ $how }。
chess-drawn-resignation = 和棋：另一方的子力不足以将死。
chess-ending-checkmate = 将死
chess-ending-resignation = 对方认输
chess-ending-adjudicated_win = 裁定胜负
chess-ending-adjudicated_draw = 均势裁定
chess-ending-move_limit = 步数上限
chess-ending-stalemate = 逼和
chess-ending-insufficient_material = 子力不足
chess-ending-dead_position = 死局
chess-ending-seventy_five_moves = 七十五回合规则
chess-ending-fivefold_repetition = 五次重复局面
chess-ending-fifty_moves = 五十回合规则
chess-ending-threefold_repetition = 三次重复局面
chess-ending-agreement = 双方同意
chess-ending-drawn_timeout = 超时但对方子力不足
chess-ending-ended = 不分胜负

## Hints

chess-hint =
    建议走 { $san }，从 { $from } 到 { $to }。{ $score }
    后续变化：{ $line }
chess-hint-score = 你的局面评分是 { $pawns }（一个兵为 1）。
chess-hint-mates = 你可以在 { $moves } 步内将死对方。
chess-hint-mated = 即便如此，对方仍可在 { $moves } 步内将死你。
chess-eval = { $verdict }白方的评分是 { $pawns }（一个兵为 1），胜率 { $percent }%。
chess-eval-equal = 双方大致均势。
chess-eval-slight = { $side }稍优。
chess-eval-clear = { $side }明显占优。
chess-eval-winning = { $side }胜势。
chess-eval-mate = { $side }可以在 { $moves } 步内将死对方。

## Why a move was bad

chess-fault-allows-mate = 对方可以走 { $first }，{ $moves } 步将死
chess-fault-misses-mate = 错过了 { $first }，本可 { $moves } 步将死
chess-fault-allows-draw = 让对方因{ $ending }而和棋
chess-fault-misses-draw = 本可因{ $ending }而和棋
chess-fault-repetition = 重复局面
chess-fault-allows-promotion = 让对方的兵升变（{ $by }）
chess-fault-misses-promotion = 错过了让兵升变的机会（{ $by }）
chess-fault-allows-material =
    { $how ->
        [bad_trade] 兑子吃亏，丢{ $what }
        [fork] 被 { $by } 捉双，丢{ $what }
        [pin] 因牵制而被 { $capture } 吃掉{ $what }
        [skewer] 被 { $by } 串击，丢{ $what }
        [discovered_attack] 被 { $by } 闪击，丢{ $what }
        [trapped_piece] 对方走 { $by } 后棋子被困，丢{ $what }
        [removed_defender] 对方用 { $by } 消除保护，再走 { $capture }，丢{ $what }
        [later] 对方先走 { $first }，之后有 { $capture }，丢{ $what }
       *[other] 对方走 { $capture } 后丢{ $what }
    }
chess-fault-misses-material =
    { $how ->
        [recapture] 错过了 { $first }，本可吃回{ $what }
        [fork] 错过了 { $by } 捉双，本可得{ $what }
        [pin] 错过了 { $by }，本可利用牵制得{ $what }
        [skewer] 错过了 { $by } 串击，本可得{ $what }
        [discovered_attack] 错过了 { $by } 闪击，本可得{ $what }
        [trapped_piece] 错过了 { $by }，本可困住对方的棋子，得{ $what }
        [removed_defender] 错过了 { $by }，本可消除保护，得{ $what }
        [later] 错过了 { $first }，之后有 { $capture }，本可得{ $what }
       *[other] 错过了 { $capture }，本可得{ $what }
    }
chess-fault-allows-threat = 对方可以走 { $by }，威胁将死
chess-fault-misses-threat = 错过了 { $by }，本可威胁将死
chess-fault-allows-weakness =
    { $weakness ->
        [open_king] 王前的兵减少，王失去掩护
        [lost_castling] 失去易位的权利
        [passed_pawn] 让对方得到通路兵
       *[other] 造成叠兵
    }
chess-fault-misses-weakness =
    错过了 { $first }，本可{ $weakness ->
        [open_king] 破坏对方王前的兵
        [lost_castling] 让对方失去易位的权利
        [passed_pawn] 得到通路兵
       *[other] 让对方形成叠兵
    }
chess-fault-piece =
    { $count ->
        [1] { $role }
       *[other] { " " }{ $count } 个{ $role }
    }
chess-fault-any-piece =
    { $count ->
        [1] 一个{ $role }
       *[other] { " " }{ $count } 个{ $role }
    }
chess-fault-poisoned = { $reason }；若以 { $taking } 应对，则丢{ $role }
chess-fault-both = { $one }和{ $other }
chess-fault-trade = { $taken }（换{ $given }）

## Refusals

chess-unreadable = 这不是着法，也不是命令。着法可以写成 e2 e4、马到f3 或 Nf3。
chess-illegal = 不能这样走：{ $cause }。
chess-illegal-unreadable = 这不是一步棋
chess-illegal-empty_square = { $square } 上没有棋子
chess-illegal-opponents_piece = { $square } 上是对方的棋子
chess-illegal-own_piece = { $square } 上有你自己的棋子
chess-illegal-no_such_piece = 你已经没有{ $role }了
chess-illegal-out_of_reach = { $role }走不到 { $square }
chess-illegal-blocked = { $role }去 { $square } 的路被挡住了
chess-illegal-still_in_check = 走完后你的王仍被将军
chess-illegal-pinned = 这个{ $role }被牵制，走开后你的王会被将军
chess-illegal-into_check = 你的王在 { $square } 会被将军
chess-illegal-ambiguous = { $one } 和 { $other } 上的棋子都能这样走，请写明起点
chess-illegal-must_promote = 请写明兵变成什么，在后面加上后、车、象或马
chess-illegal-cannot_promote = 只有走到底线的兵才能升变
chess-illegal-no_castling_right = 王或那个车已经动过，不能易位
chess-illegal-castling_blocked = 易位的途中有棋子
chess-illegal-castling_through_check = 易位时，王的起点、途经的格子和终点都不能受到攻击
chess-nothing-to-capture = { $square } 上没有可吃的棋子。
chess-nothing-to-claim = 同一局面出现三次，或连续 50 回合没有吃子也没有动兵，才能申请和棋。想提议和棋，请输入“提和”。
chess-already-offered = 你已经提和。请先走棋，再等对方答复。
chess-too-early = 双方都走过棋之后，才能同意和棋。
chess-not-your-turn = 还没轮到你。
chess-which-wing = 两边都可以易位。请输入“短易位”或“长易位”。
chess-which-square = 可以走到 { $one }，也可以走到 { $other }。请写明格子。
chess-no-such-capture = 现在不能这样吃子。
chess-cannot-skip = 国际象棋不能跳过，轮到你就必须走。
chess-free-board = 想不按规则随意摆棋，请运行：board chess --rules free
chess-culprit-blocks = { $square } 的{ $piece }挡住了路。
chess-culprit-pins = 它正替你的王挡着 { $square } 的{ $piece }。
chess-culprit-checks = 正在将军的是 { $square } 的{ $piece }。
chess-culprit-attacks = 威胁来自 { $square } 的{ $piece }。
chess-way-pawn = 兵向前直走，向斜前方吃子。
chess-way-knight = 马先直走两格，再往旁边走一格。
chess-way-bishop = 象只能斜着走。
chess-way-rook = 车只能横着或竖着走。
chess-way-queen = 后可以横着、竖着或斜着走。
chess-way-king = 王每次只走一格。
chess-moves-of = { $square } 的{ $role }可以走到 { $squares }。
chess-moves-none = { $square } 的{ $role }现在不能走。
chess-moves-no-piece = 棋盘上没有这个棋子。
chess-moves-in-check = 那是对方的棋子，而你正被将军。
chess-moves-of-what = 请写明格子或棋子，例如“走法 g1”或“走法 马”。

## FEN

chess-two-starts = --fen 和 Chess960 编号都指定了起始局面，请去掉编号
chess-bad-fen = FEN 有误：{ $cause }
chess-fen-board = 棋盘必须是 8 行、每行 8 格，用字母 PNBRQK 和数字表示
chess-fen-turn = 走棋方必须是 w 或 b
chess-fen-castling = 易位权必须是 -、KQkq 中的字母，或车所在的直线
chess-fen-en-passant = 过路兵一栏必须是 - 或一个格子
chess-fen-counters = 结尾必须是两个整数
chess-fen-kings = { $side }必须正好有一个王
chess-fen-too-many = { $side }的棋子超过 16 个，或兵超过 8 个
chess-fen-pawn = { $square } 上不能有兵
chess-fen-check = { $side }正被将军，却没有轮到它走
chess-repair-fields = FEN 缺少的部分已按“w - - 0 1”补上
chess-repair-castling = FEN 中没有王和车可用的易位权已去掉
chess-repair-en-passant = FEN 中的过路兵格已去掉，因为没有兵刚经过那里
chess-repair-move-zero = FEN 中的第 0 回合已按第 1 回合处理
chess-repair-chess960 = FEN 中的易位权只适用于 Chess960，因此按 Chess960 处理
chess-repair-operations = 局面之后的 EPD 操作码已略去

## PGN and perft

chess-null-move = { $file } 含有空着，因此从最后一个空着之后的局面开始
chess-pgn-plies = { $plies } 步
chess-pgn-move = 无法走“{ $text }”：{ $cause }
chess-pgn-too-long = 这一局超过了 { $most } MiB 的上限
chess-pgn-too-deep = 变着的嵌套超过了 { $most } 层的上限
chess-pgn-no-game = 这里没有 PGN 棋谱
chess-pgn-stray = 已跳过“{ $text }”
chess-pgn-quotes = 标签 { $name } 的引号有误
chess-pgn-open-comment = 注释缺少右花括号
chess-pgn-encoding = 文字不是 UTF-8 或 Latin-1，编码是推测的；如有乱码，请用 --encoding 指明
chess-pgn-open-variation = 变着缺少右括号
chess-pgn-misplaced = 已跳过出现在第一步之前的变着
chess-pgn-variant = 变体“{ $name }”已按标准国际象棋读取
chess-pgn-other-rules = 变体“{ $name }”的规则不同；只能读取标准国际象棋和 Chess960
chess-pgn-letters = 无法走“{ $text }”：棋子字母不是英文的；请用 --pieces 指明，例如德文是 KDTLS，法文是 RDTFC
chess-pgn-pawn = “{ $text }”已按兵的着法读取；如果 P 像荷兰文那样表示马，请用 --pieces KDTLP
chess-pgn-two-results = Result 标签写的是 { $tag }，着法末尾却是 { $last }
chess-pgn-wrong-result = 结果写的是 { $given }，但按最后的局面应为 { $due }
chess-pgn-repeated = 标签 { $name } 有两个值，以第一个为准
chess-pgn-more-warnings = 这一局其余的警告不再列出
chess-perft = 深度 { $depth } 的节点数：{ $nodes }
