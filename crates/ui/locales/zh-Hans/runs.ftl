## simulate and merge

run-seats = --seats 要求 { $asked } 个座位，但这个游戏有 { $seats } 个
run-copies = 这些对局只是少数几局的重复（前 { $games } 局中只有 { $different } 种），因此置信区间偏窄
run-copies-openings = 这些对局只是少数几局的重复（前 { $games } 局中只有 { $different } 种），因此置信区间偏窄；可用 --openings FILE 或 --opening-plies N 变换开局，或改用 compare
run-rest =
    已在 { $games } 局后中断。用下面的命令可以跑完其余对局：
      { $command }
rows-end-elsewhere = { $file } 中已有这次模拟的记录；用 --first-game { $next } 可以接着写，加上 --force 则会覆盖
rows-of-another-run = { $file } 已经存在，而且最后几行不是这次模拟的对局；请换一个名字，--force 会丢弃其中的内容
rows-unchecked = 将接着写入 { $file }：种子和玩家都相符，但其他设置无法核对
rows-named-as-record = 与 --records 合用时，--csv 不能是 .jsonl 文件，以免与存档重名
past-the-last-game = 要模拟的范围超过了一个种子的总局数
merge-span =
    第 { $from } 至 { $to } { $unit ->
        [pairs] 组
       *[games] 局
    }
merge-overlap = { $span }会被重复计算
merge-gap = 缺少{ $span }
merge-surplus = { $span }超出了指定的范围
merge-mixed = simulate 和 compare 的结果不能混用
merge-sequential = 序贯检验不能分段合并；请用 compare --resume 接着跑
merge-unreadable = 这不是“simulate --json”或“compare --json”的输出（加上 --lang en 可查看细节）
merge-too-large = 有一份结果超过了 16 MiB 的上限

## Openings

openings-none-here = 只有国际象棋和围棋能用 --openings；这个游戏由种子决定每局的不同
openings-and-start = --openings 已经指定了起始局面，不能再用其他选项指定
openings-empty = 其中没有任何开局
openings-too-many = 开局文件最多只能有一千万个开局
openings-over = 这一局已经结束；用 --opening-plies N 可以只取每局的前 N 步
openings-size = 这个开局的棋盘是 { $size }，而不是 { $wanted }

## compare

compare-heading =
    { $title }，种子 { $seed }，{ $first ->
        [0] 共 { $pairs } 组配对对局。
       *[other] 从第 { $first } 组起共 { $pairs } 组配对对局。
    }
compare-others = { $heading }其余座位：{ $name }。
compare-share = 得胜份额
compare-ahead = { $name } 领先
compare-better = { $better } 强于 { $worse }。
compare-undecided = 尚无定论：这些对局还看不出谁更强。
compare-rough-estimate = { $value }（大约 { $range }）
compare-rough-interval = 大致区间
compare-estimate = { $value }（95%：{ $range }）
compare-range = { $low } 至 { $high }
compare-difference = { $name } 领先的百分点：{ $by }
compare-elo = 折合 Elo：{ $by }
compare-pentanomial = 它得 0 / 0.5 / 1 / 1.5 / 2 分的组数：{ $counts }
compare-score = 平均得分之差：{ $by }
compare-score-better = 平均得分之差：{ $by }，{ $name } 更好
compare-more = 照此趋势，大约再下 { $pairs } 组就能有定论。
compare-in-elo = { $amount } Elo
compare-in-points = { $amount } 个百分点
compare-test-high = 检验通过：领先 { $taken }比 { $left }更符合结果（{ $llr }）。
compare-test-low = 检验未通过：领先 { $taken }比 { $left }更符合结果（{ $llr }）。
compare-test-open = 检验还分不清是 { $low }还是 { $high }（{ $llr }）。
compare-no-wins = 没有任何一局获胜，因此按得分比较。
compare-test-no-wins = --sprt 检验的是胜率，在这里没有意义：请改用 --pairs。
compare-pairing = 对阵
compare-versus = { $first } 对 { $second }
compare-lead = 领先百分点
compare-winner = 更强的
compare-open = 未定
compare-best = { $name } 强于其他每一位。
compare-no-best = 还看不出有谁强于其他所有人。
compare-others-forfeits = 其余座位被判负 { $games } 局
compare-copies = { $games } 局中只有 { $distinct } 局互不相同。重复的对局不算新证据，所以置信区间对相同的组只计一次。
compare-rest =
    已在 { $pairs } 组后中断。用下面的命令可以跑完其余对局：
      { $command }
in-pair = 第 { $index } 组：{ $what }
compare-players = 请指定 2 到 { $most } 位要比较的玩家，例如 --players bot:search,bot:random
compare-test-unwinnable = --sprt 检验的是胜率，而这种游戏没有人能获胜；请改用 --pairs 比较得分
run-needs-scores = 只有 uci: 玩家会报告分数，所以 --resign-score 和 --draw-score 要求所有玩家都是 uci:；Parlor 自己的引擎是 "uci:board chess uci"
compare-test-players = --sprt 只能比较两位玩家
compare-bounds-order = --sprt 的上下界顺序不对：LOW 必须小于 HIGH，例如 0,5
compare-bounds-range = --sprt 的上下界必须在 -{ $most } 与 { $most } 之间
compare-no-others = --others 只适用于三人以上的游戏；人数可变的游戏可用 --seats 指定
compare-different = --resume 指定的是另一次比较：两者的“{ $setting }”不同
