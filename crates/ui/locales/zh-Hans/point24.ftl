point24-title = 24点
point24-help =
    作答方式：
      4*(1+2+3)           算式；也可以用 ×、÷ 和字母 A、T、J、Q、K
      无解 impossible     宣布这手牌算不出来
      跳过 skip           放弃本轮
      小明: 3*8*1*1       多人抢答时，先写自己的名字或编号
      讲解 explain 1+2*3  一步步演算一个算式
      等待 wait 5000      快进若干毫秒，让电脑作答
point24-rules =
    每轮发四张牌：A 算 1，J 算 11，Q 算 12，K 算 13。
    每张牌恰好用一次，用加、减、乘、除和括号算出 24（或另设的目标数）。
    中间可以出现分数：8/(3-8/3) 就是正确答案。

    有些牌算不出来。如果你这样认为，就回答“无解”。

    最先答对的人得一分，本轮结束。算式写错不扣分；
    但错报“无解”或“跳过”之后，本轮就不能再答。得分最高者获胜。

## The table

point24-round = 第 { $round }/{ $rounds } 轮
point24-score = { $name } { $points } 分
point24-out = { $score }（本轮出局）
point24-streak = { $score }（{ $streak } 连胜）
point24-goal = 算出 { $target }。{ $how }
point24-how = 请输入算式，或“无解”“跳过”“提示”。
point24-how-named = 先写名字（如“{ $name }:”），再写算式、“无解”或“跳过”。
point24-impossible = 无解
point24-skip = 跳过
point24-in-round = { $said }（第 { $round } 轮）
point24-seconds = { $seconds } 秒
point24-judged = { $name }：{ $answer }。{ $verdict }
point24-takes-round = 答对了，用时 { $time }！
point24-skips = { $name } 跳过本轮。
point24-sits-out = { $name } 本轮不能再答。
point24-is-out = { $name } 本轮已经出局。
point24-one-way = 无人得分。一种算法是 { $answer } = { $target }。
point24-no-way = 无人得分。这手牌无解。
point24-hint-step = { $hint }{ $more }
point24-hint-last = 有一种算法，最后一步是{ $step }。
point24-addition = 加法
point24-subtraction = 减法
point24-multiplication = 乘法
point24-division = 除法
point24-hint-first = 先算 { $operation }。
point24-hint-more = 再输入“提示”可以看到更多。
point24-hint-answer = 一个答案是 { $answer }。
point24-hint-impossible = 这手牌算不出来，请回答“无解”。

## The end

point24-points = 得分
point24-fastest = 最快
point24-mean = 平均用时
point24-longest-streak = 最长连胜
point24-wrong-answers = 答错
point24-took = { $rounds } 轮中答对了 { $points } 轮。
point24-ending-last_round = 最后一轮结束

## Verdicts

point24-correct = 正确。
point24-missing = 每张牌要恰好用一次。漏了 { $missing }。
point24-extra = 每张牌要恰好用一次。多了 { $extra }。
point24-missing-extra = 每张牌要恰好用一次。漏了 { $missing }，多了 { $extra }。
point24-and-more = 等等
point24-division-by-zero = 除数不能为零。
point24-wrong-value = 结果是 { $value }，不是 { $target }。
point24-wrong-claim = 不对，这手牌有解。
point24-fault-empty = 没有算式。
point24-fault-unknown = “{ $word }”不是数字、运算符或括号（第 { $column } 个字符）。
point24-fault-decimal = 只能使用整数（第 { $column } 个字符）。
point24-fault-missing-number = 少了一个数（第 { $column } 个字符）。
point24-fault-missing-operator = 两个数之间少了运算符（第 { $column } 个字符）。
point24-fault-unclosed = 左括号没有配对（第 { $column } 个字符）。
point24-fault-unopened = 右括号没有配对（第 { $column } 个字符）。
point24-fault-equation = 等号后面只能写一个数（第 { $column } 个字符）。
point24-fault-too-deep = 括号嵌套超过了 { $most } 层的上限。

## Setting up

point24-players = 24点需要 1 到 { $most } 位玩家
point24-rounds = 一局可以有 1 到 { $most } 轮
point24-no-such-hand = 目标数为 { $target } 时，发不出符合要求的牌
point24-hand-size = 一手牌是 { $least } 到 { $most } 个数，用空格或逗号分开
point24-too-large = { $number } 太大了，上限是 { $most }
point24-not-a-card = “{ $word }”不是牌；请使用非负整数，或 A、T、J、Q、K

## solve

point24-solved = { $cards }：{ $count } 种解法，{ $grade }（难度 { $difficulty }）
point24-unsolvable = { $cards }：算不出 { $target }
point24-grade-easy = 简单
point24-grade-medium = 中等
point24-grade-hard = 困难

## explain

point24-infix = 中缀表达式：{ $infix }
point24-postfix = 后缀表达式：{ $postfix }
point24-token = 读入
point24-stack = 栈
point24-arithmetic = 运算
point24-value = 结果是 { $value }。
point24-overflow = 其中有的数太大了，上限是 38 位。

## Files

point24-graded = 第 { $row } 行（{ $cards }）：{ $verdict }
point24-verdict-correct = 正确
point24-verdict-unreadable = 无法识别
point24-verdict-wrong_cards = 用牌不对
point24-verdict-division_by_zero = 除以零
point24-verdict-wrong_value = 结果不对
point24-verdict-wrong_claim = 错报无解
point24-verdict-bad_row = 有误的行，未批改
point24-total = 合计
point24-at-row = { $file } 第 { $row } 行：{ $cause }
point24-row-too-long = 这一行超过了 1 MiB 的上限
point24-row-not-json = 这一行不是一个 JSON 对象
point24-row-quotes = 引号没有闭合，或闭合后还有文字
point24-row-cells = 这一行的单元格比表头多；含有分隔符的单元格请加上引号
point24-row-field = 这一行没有“{ $field }”
point24-row-target = 目标数“{ $text }”不是整数
point24-empty-file = 文件是空的
point24-no-header = 这既不是 JSON Lines，也不是表头含有“cards”和“answer”（或“牌”和“答案”）的 CSV
point24-doubled = 表头里有两列都是“{ $field }”；请给其中一列改名
point24-json-array = 这是一个 JSON 数组；请每行写一个对象，可以用 jq -c ".[]" 转换
point24-workbook = 这是工作簿或压缩包；请另存为 CSV
