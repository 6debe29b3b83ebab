go-title = 围棋
go-rules =
    黑白双方轮流在空的交叉点上落子，棋子落下后不再移动。

    沿线相连的同色棋子是一块棋，紧挨着它的空点叫“气”。
    一块棋的气被全部堵住就被提走。有两只眼的棋永远不会被提。

    落子后自己没有气、又不能提子的点是禁着点；新西兰规则和
    Tromp-Taylor 规则允许两子以上的自杀。
    不得使局面重现（打劫、全局同形）。日本规则只禁止立即回提，
    同一局面第三次出现则为无胜负。

    任何时候都可以停一手，双方连续停一手即终局。
    这时标出逃不掉的死子；如有争议，可以继续下。

    得分是自己围住的空点加上盘上的活子；日本规则不算活子，改算提子。
    白方后行，另加贴目。得分高者获胜。
go-help =
    围棋：
      D4 或 4 4        落子             停一手 pass     这一手不下
      查看 D4 at       这一点上有什么   计数 count      双方盘上的子数
      数子 score       按当前盘面计算   形势 estimate   判断谁领先
      认输 resign      中盘认输         结束 end        结束对局，不计胜负
      保存 game.sgf    导出 SGF 棋谱    学习 learn      入门课程
    双方都停一手之后：
      死子 D4 dead     标为死子         活棋 D4 alive   取消标记
      同意 accept      同意计算结果     继续 resume     继续对局

## Beside the board. A line has 34 columns.

go-black = 黑方
go-white = 白方
go-prisoners = 提子：{ $count }
go-terms = { $rules }，贴 { $komi } 目
go-rules-chinese = 中国规则
go-rules-japanese = 日本规则
go-rules-aga = AGA 规则
go-rules-new-zealand = 新西兰规则
go-rules-tromp-taylor = Tromp-Taylor 规则
go-to-play =
    轮到{ $color }。
    输入坐标（如 C3）或“停一手”。
go-last-move = 第 { $number } 手：{ $color } { $played }
go-to-prove =
    轮到{ $color }，落子不损目。
    提掉你认为已死的争议棋子，
    然后停一手。
go-to-count =
    没有异议请输入“同意”，
    用“死子 C3”或“活棋 C3”修改，
    或输入“继续”接着下。
go-territory = 地
go-stones = + 活子
go-prisoners-row = + 提子
go-komi = + 贴目
go-handicap = + 让子补偿
go-total = = 合计
go-legend-territory = 地
go-legend-captured = 刚被提走
go-legend-atari = 被打吃，只剩一口气
go-legend-disputed = 有争议
go-legend-hint = 提示
go-legend-dead = 死子

## What happens

go-plays = { $name } 下在 { $point }。
go-captures = { $name } 下在 { $point }，提 { $count } 子。
go-gives-up = { $name } 下在 { $point }，自杀 { $count } 子。
go-passes = { $name } 停一手。
go-passes-too = { $name } 也停一手，终局。
go-proposed = 有 { $count } 子看来是死子，已经标出。
go-marks = { $name } 标记死子：共 { $count } 子。
go-accepts = { $name } 同意计算结果。
go-resumes = { $name } 要求继续下。请把你认为的死子提掉。
go-disputes = { $name } 要求实战验证争议棋子的死活。
go-proof-ends = { $name } 也停一手。棋盘复原，验证中被提的棋子算死子。
go-resigns = { $name } 认输。
go-ends = { $name } 结束了对局。
go-wins-by = { $name } 胜 { $lead } 目：{ $own } 比 { $other }。
go-tie = 和棋，双方各 { $total } 目。
go-wins-by-resignation = { $name } 中盘胜。
go-no-result-ended = 不计胜负。
go-no-result-repetition = 同一局面第三次出现，本局无胜负。
go-no-result-action_limit = 手数已到上限，本局无胜负。
go-ending-counted = 终局计算
go-ending-resignation = 认输
go-ending-repetition = 局面循环
go-ending-ended = 提前结束
go-ending-action_limit = 手数上限

## Questions and mistakes

go-hint = 试试 { $best }，估计胜率约 { $chance }%。
go-hint-line = 试试 { $best }，估计胜率约 { $chance }%。参考变化：{ $line }。
go-estimate-territory = 可能成空
go-estimate-dead = 可能是死子
go-estimate-lead =
    { $points ->
        [0] 双方形势相当。
       *[other] 算上贴目，{ $name } 大约领先 { $points } 目。
    }
go-hint-marks = 请输入 { $action }。
go-stone-B = 黑子
go-stone-W = 白子
go-at-where = 请给出坐标，如“查看 C3”。
go-unreadable = 这不是一手棋。请输入坐标（如 C3）或“停一手”。
go-unreadable-marks = 请输入“同意”或“继续”，或者像“死子 C3”“活棋 C3”这样标记。
go-column-i = 没有 I 列：围棋坐标中 H 之后是 J。
go-off-board = { $point } 不在棋盘上，棋盘是从 A1 到 { $corner }。
go-occupied = { $point } 已经有子。
go-suicide = { $point } 是禁着点：落子后没有气，也不能提子。
go-ko = { $point } 是劫，不能立即回提。请先在别处找劫材。
go-superko = { $point } 会造成全局同形，规则不允许。
go-no-stone = { $point } 没有棋子。
go-verb-pass = 停一手
go-verb-dead = 死
go-verb-alive = 活
go-verb-accept = 同意
go-verb-resume = 继续
go-verb-resign = 认输
go-verb-end = 结束
go-still-playing = 这要等双方都停一手、终局之后才能做。
go-counting = 已经终局。输入“同意”接受计算结果，或输入“继续”接着下。
go-playing-guide = 你可以在任何空点落子，或停一手。
go-playing-guide-barred = 你可以在 { $points } 以外的空点落子，或停一手。
go-leads = 按当前盘面计算，{ $name } 领先 { $lead } 目。
go-level = 按当前盘面计算，双方持平。
go-still-open = 盘上还有大片地方没有归属，这个结果仅供参考。
go-counting-guide = 你可以输入：同意、死 坐标、活 坐标、继续
go-bad-handicap =
    { $most ->
        [0] { $size } 的棋盘太小，不能让子
       *[other] { $size } 的棋盘可以让 2 到 { $most } 子
    }
go-long-start = 续下的棋谱最多只能有 { $most } 手（含摆子）

## Why a move was bad

go-fault-atari = 没有去救 { $point } 处被打吃的 { $count } 子
go-fault-self-atari = 自紧一气，对方下 { $reply } 就能提 { $count } 子
go-fault-capture = 错过了提 { $point } 处 { $count } 子的机会
go-fault-eye = 填了自己的眼
go-fault-chain = 对方下 { $reply } 之后，{ $point } 处的 { $count } 子会被吃
go-fault-ladder-run = 被征吃的棋子还在逃
go-fault-ladder-chase = 征子不利，吃不掉 { $point } 处的棋子
go-fault-cut = 对方下 { $reply } 就能断吃 { $point } 处的 { $count } 子
go-fault-dies = 对方下 { $reply } 之后，{ $point } 处 { $count } 子的这块棋就死了
go-fault-kill = 让对方 { $point } 处 { $count } 子的这块棋活了
go-fault-own-area = 下在了自己的空里
go-fault-dead-stone = 下在了活不了的地方
go-fault-small = 这手棋太小，{ $point } 更大
go-fault-point = 让对方抢到了 { $point } 的要点
go-fault-pass = { $point } 还有棋可下就停一手

## SGF files

go-sgf-game = { $game }. { $black }（黑）对 { $white }（白），{ $size }，{ $moves } 手，贴目 { $komi }，结果 { $result }
go-sgf-no-game = 里面没有 SGF 格式的围棋棋谱
go-sgf-other-game = 跳过了一局不是围棋的棋谱
go-sgf-too-long = 这局棋谱超过了 { $most } MiB 的上限
go-sgf-too-deep = 变化图嵌套超过了 { $most } 层的上限
go-sgf-too-much-setup = 摆子超过了 { $most } 个点的上限
go-sgf-unclosed-value = 有一个值缺少右方括号，文件可能不完整
go-sgf-bad-size = SZ[{ $text }] 不是 1x1 到上限 25x25 之间的棋盘
go-sgf-bad-point = { $text } 不是棋盘上的点
go-sgf-occupied = 第 { $number } 手 { $point }：这一点已经有子
go-sgf-ko = 第 { $number } 手 { $point } 立即回提了劫，仍照谱落子
go-sgf-suicide = 第 { $number } 手 { $point } 是自杀，仍照谱落子
go-sgf-no-semicolon = 有一个节点缺少分号
go-sgf-unclosed-game = 棋谱缺少右括号，文件可能不完整
go-sgf-stray = 丢弃了多余的文字：{ $text }
go-sgf-outside = 丢弃了棋谱括号之外的属性：{ $text }
go-sgf-bad-bytes = 有些字节不是 { $encoding } 编码；如果名字是乱码，请试试 --encoding
go-sgf-bad-value = 无法理解 { $text }，没有采用
go-sgf-other-format = 这是 { $format } 文件，不是 SGF；请先用围棋软件另存为 SGF
go-sgf-in-variation = 变化图中，{ $cause }
go-sgf-no-handicap = HA 写明让 { $count } 子，但盘上没有这些让子
go-sgf-split = 有一个节点含两手棋，或同时含落子和摆子，已经拆开
go-sgf-joined = { $text } 与同一节点的属性重复，已经合并
go-sgf-dropped = { $text } 放在这里不符合 SGF 规范，没有写出
go-sgf-no-rules = 规则不明，按中国规则处理；可用 --rules 指定
go-sgf-no-komi = 贴目不明，按 0 处理；可用 --komi 指定
go-sgf-unfinished = 盘上还有大片地方没有归属，这局棋似乎没有下完
go-turn = 轮到{ $color }。
go-free-board = 想不按规则随意摆棋，请运行：board go --rules free
