## A move

review-good = 正常
review-inaccuracy = 欠妥
review-mistake = 失误
review-blunder = 败着
review-cost = 胜率从 { $before } 降到 { $after }。
review-points = 大约亏了 { $points } 目。
review-why = 原因：{ $reason }。
review-follows = 后续：{ $line }
review-misses-more = 有强得多的着法
review-chess-marks = {"   "}( ) 实战   [ ] 更好
review-go-marks = {"   "}( ) 实战   ! 更好
review-better = 更好的是：{ $line }
review-pacman-wait = 原地等待

## A game

review-game = 第 { $number } 局
review-versus = { $one } 对 { $other }
review-opening = 开局：{ $eco } { $opening }
review-chart = { $name } 的胜率
review-accuracy = 准确率
review-mean-points = 平均损失
review-count-inaccuracy = 欠妥
review-count-mistake = 失误
review-count-blunder = 败着
review-scores = 最终得分：{ $scores }
review-moment = { $label }  { $name }：{ $grade }
review-no-errors = 没有哪一步有明显的损失。
review-hidden = 这一局还没打完，会泄露暗牌的出牌暂不评判。
review-verdict = { $grade }。
review-summary = Parlor 复盘的准确率：{ $accuracies }

## The page

review-page-title = 复盘：{ $title }
review-contents = 对局列表
review-round = 第 { $round } 轮
review-side = { $side }：{ $name }
review-hand = { $name } 的手牌
review-go-prisoners = 提子：黑方 { $black }，白方 { $white }
review-end = 结束
review-key-moments = 关键时刻
review-legend = 红色是实战的选择，绿色是更好的选择。
review-start = 开始
review-graded = { $name }：{ $grade }。
review-sound = { $name } 的胜率为 { $chance }。
review-show = 从这里逐步查看
review-keys = ← → 前后一步，Home、End 到两端，n 找下一处问题。点击图表可跳到那一步。
review-go-to-first = 回到开始
review-go-to-back = 上一步
review-go-to-forward = 下一步
review-go-to-last = 跳到结尾
review-go-to-flip = 翻转棋盘（f）
review-go-to-error = 下一处问题

## Beetle

review-beetle-luck = “运气”是各人自己掷出的点数给胜率带来的增减。
review-beetle-rolls = 掷骰次数
review-beetle-useful = 有效
review-beetle-usual = 期望
review-beetle-swing = 运气
review-beetle-roll = 第 { $number } 掷：{ $name } 掷出 { $face }
review-beetle-hit = 六面中有 { $faces } 面有效，掷中了。胜率从 { $before } 升到 { $after }。
review-beetle-miss = 六面中有 { $faces } 面有效，没掷中。胜率从 { $before } 降到 { $after }。

## 24 points

review-point24-taken = 答对
review-point24-wrong = 答错
review-point24-round = 第 { $round } 题：用 { $cards } 算 { $target }
review-point24-taken-by = { $name } 抢先答对。
review-point24-tried = { $name } 答过 { $answer }：{ $why }
review-point24-answer = 参考答案：{ $answer }
review-point24-impossible = 这道题算不出来，应该回答“无解”。
review-point24-none-missed = 没有漏掉任何一题。

## The command

review-no-rules = 自由规则的对局没有好坏可言，无法复盘
review-no-format = 这个游戏没有可写入评注的棋谱格式；请用 --html 或 --json
review-wrong-format = 这个游戏的评注要写入 .{ $format } 文件
review-one-output = --output 和 --html 不能都是 -，也不能是同一个文件
review-too-long = 第 { $number } 局超过 { $most } 步，太长，无法复盘
review-page-too-long = 第 { $number } 局超过 { $most } 步，无法放进网页；请去掉 --html
engine-unused = --engine 只用于国际象棋和围棋
engine-unreadable = { $engine } 不是引擎：国际象棋请写 uci:命令，围棋请写 gtp:命令，引号要成对
engine-failed = 引擎出错：{ $cause }
engine-failed-with-detail = 引擎出错：{ $cause }（{ $detail }）
engine-hint = 试试 { $best }。引擎估计你的胜率为 { $chance }，预计：{ $line }。
review-interrupted = 已中止，复盘了 { $games } 局。
