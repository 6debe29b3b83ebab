point24-title = 24点
point24-ask-players = 要比赛抢答，请输入玩家的名字，用逗号隔开，例如“小明,小红”或“小明,电脑”。直接按回车则是一个人玩。
point24-help =
    作答方式：
      4*(1+2+3)           算式；也可以写“加减乘除”、×、÷ 和 A、T、J、Q、K
      1+2=3               分步写，下一行可以接着用这一步的得数
      无解、算不出来      宣布这手牌算不出来
      跳过、下一题        自己放弃本轮；大家一起换下一手牌
      答案                直接看答案
      小明 3*8*1*1        多人比赛时先写名字；只写名字就是抢答
      讲解 explain 1+2*3  用栈一步步演算一个算式
      等待 wait 5000      快进若干毫秒，让电脑作答
point24-rules =
    每轮发四张牌：A 算 1，J 算 11，Q 算 12，K 算 13。
    每张牌恰好用一次，用加、减、乘、除和括号算出 24（或另设的目标数）。
    中间可以出现分数：8/(3-8/3) 就是正确答案。

    有些牌算不出来。如果你这样认为，就回答“无解”。

    最先答对的人得一分，本轮结束。算式写错不扣分；
    但错报“无解”或“跳过”之后，本轮就不能再答。得分最高者获胜。

    抢答的人有 30 秒，只能答一次，答错就要等下一轮。
    看了答案再答也能得分，但不计连胜和用时。

    Countdown 规则（--rules countdown）：发六个数和一个目标数，不必全用，
    每个数最多用一次，每一步的得数都必须是正整数。

## The table

point24-round = 第 { $round }/{ $rounds } 轮
point24-score = { $name }：{ $points } 分
point24-out = { $score }（等下一轮）
point24-streak = { $score }（{ $streak } 连胜）
point24-goal-classic = 算出 { $target }。{ $how }
point24-goal-countdown = 任选其中的数，算出 { $target }。{ $how }
point24-how = 请输入算式，或者“无解”“跳过”“提示”。
point24-how-named = 先写名字再写算式；只写“{ $name }”就是抢答。也可以“提示”或“下一题”。
point24-how-buzzed = 请{ $name }作答。
point24-other-ways = 别的玩法：--school 只发 10 以内的简单题，--rules countdown 用六个数。
point24-impossible = 无解
point24-skip = 跳过
point24-buzz = 抢答
point24-in-round = { $said }（第 { $round } 轮）
point24-seconds = { $seconds } 秒
point24-says = { $name }：{ $said }
point24-answer-verdict = { $answer }。{ $verdict }
point24-takes-round = 答对了，用时 { $time }！
point24-takes-round-hinted = 答对了！不过看了答案，不计连胜和用时。
point24-but = { $said }不过得数是 { $target }，不是你写的 { $claimed }。
point24-step = { $working }。接着用 { $left } 来算。
point24-step-but = { $working }，不是 { $claimed }。接着用 { $left } 来算。
point24-buzzes = { $name }抢到了！请在 { $seconds } 秒内作答，只有一次机会。
point24-has-buzzed = { $name }已经抢到了，先等这个答案。
point24-too-late = 超时了，已经过了 { $seconds } 秒。
point24-last-hand = 这是上一手牌的答案，那一轮已经结束，这次不算答错。
point24-skips = { $name }放弃本轮。
point24-sits-out = { $name }本轮不能再答了。
point24-is-out = { $name }本轮不能再答，请等下一轮。
point24-one-way = 没人得分。可以这样算：{ $answer }。
point24-no-way = 没人得分。这手牌无解。
point24-nearest-way = 没人得分。这题无解，最接近的是 { $answer }。
point24-hint-step = { $hint }{ $more }
point24-hint-last = 有一种解法的最后一步是{ $step }。
point24-addition = 加法
point24-subtraction = 减法
point24-multiplication = 乘法
point24-division = 除法
point24-hint-first = 先算 { $operation }。
point24-hint-more = 还想知道更多，就再输入“提示”。
point24-hint-answer = 可以这样算：{ $answer }。
point24-hint-impossible = 这手牌算不出来，请回答“无解”。

## The end

point24-points = 得分
point24-fastest = 最快
point24-mean = 平均用时
point24-longest-streak = 最长连胜
point24-wrong-answers = 答错
point24-took = 共 { $rounds } 轮，答对了 { $points } 轮。
point24-ending-last_round = 最后一轮结束

## Verdicts

point24-correct = 正确。
point24-correct-but = 正确，不过得数是 { $target }，不是 { $claimed }。
point24-blank = 没有作答。
point24-missing = 每张牌都要用，而且只能用一次。漏了 { $missing }。
point24-extra = 每张牌都要用，而且只能用一次。多了 { $extra }。
point24-missing-extra = 每张牌都要用，而且只能用一次。漏了 { $missing }，多了 { $extra }。
point24-extra-countdown = 每个数最多用一次。多了 { $extra }。
point24-illegal-step = 每一步的得数都必须是正整数，可是 { $step }。
point24-wrong-step = 有一步算错了：{ $working }，不是 { $claimed }。
point24-and-more = 等等
point24-division-by-zero = 除数不能为零。
point24-wrong-value = { $working }，不是 { $target }。
point24-wrong-claim = 不对，这手牌有解。
point24-undecided = 超过 { $most } 个数时，无法核实是否无解。
point24-fault-empty = 没有算式。
point24-fault-unknown = “{ $word }”不是数字、运算符或括号（第 { $column } 个字符）。
point24-fault-decimal = 只能使用整数（第 { $column } 个字符）。
point24-fault-missing-number = 少了一个数（第 { $column } 个字符）。
point24-fault-missing-operator = 两个数之间少了运算符（第 { $column } 个字符）。
point24-fault-unclosed = 左括号没有配对（第 { $column } 个字符）。
point24-fault-unopened = 右括号没有配对（第 { $column } 个字符）。
point24-fault-equation = 等号后面只能写一个数（第 { $column } 个字符）。
point24-fault-too-deep = 括号嵌套超过了 { $most } 层的上限。
point24-fault-too-many-steps = 步骤太多，算式和得数加起来最多 { $most } 个。

## Setting up

point24-players = 24点需要 1 到 { $most } 位玩家
point24-rounds = 一局可以有 1 到 { $most } 轮
point24-no-such-hand = 目标数为 { $target } 时，发不出符合要求的牌
point24-max-card = 最大的牌只能是 1 到 { $most }
point24-countdown-tiles = Countdown 有自己的一套数，不能与 --school 或 --max-card 同用
point24-countdown-school = Countdown 有自己的一套数，不能与 --school 同用
point24-countdown-target = Countdown 每题的目标数是随机的；要用 --target，请同时指定 --cards
point24-hand-size = 一手牌是 { $least } 到 { $most } 个数，用空格或逗号分开
point24-too-large = { $number } 太大了，上限是 { $most }
point24-not-a-card = “{ $word }”不是牌；请使用非负整数，或 A、T、J、Q、K
point24-grouped = “{ $word }”有歧义；写大数时请不要加千位分隔符

## solve

point24-solved = { $cards }：{ $count } 种解法，{ $grade }（难度 { $difficulty }）
point24-unsolvable = { $cards }：算不出 { $target }
point24-nearest = { $cards }：算不出 { $target }，最接近的是 { $value }
point24-grade-easy = 简单
point24-grade-medium = 中等
point24-grade-hard = 困难

## deal

point24-sheet-language = zh-Hans
point24-sheet-title-classic = 24点练习
point24-sheet-title-countdown = Countdown 凑数练习
point24-sheet-task-classic = 用加、减、乘、除和括号列出算式。每个数都要用，而且只能用一次。
point24-sheet-task-countdown = 任选其中的数列出算式，每个数最多用一次。每一步的得数都必须是正整数。
point24-sheet-date = 日期
point24-sheet-key = 参考答案
point24-sheet-others = 每题只列出一种解法，答案不唯一。
point24-sheet-seed = 种子 { $seed }
point24-sheet-written = 已生成 { $file }。用浏览器打开即可打印，答案另起一页。
point24-answer-sheet-written =
    已生成 { $file }。每位学生填一行，然后这样批改：
      point24 check --file { $file }
point24-repeats = 符合要求又互不相同的题只找到 { $count } 道，其余的是重复的
point24-no-such-task = 找不到符合要求又能算出目标数的题；请放宽牌或目标数的范围
point24-too-many-tasks = 一次最多出 { $most } 道题
point24-too-many-on-paper = --html 和 --sheet 最多容纳 { $most } 道题
point24-one-name-for-both = --html 和 --sheet 不能是同一个文件
point24-task-size = --numbers 只能是 { $least } 到 { $most }
point24-empty-range = 请把较小的目标数写在前面，例如 --target 1-100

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
point24-graded-named = 第 { $row } 行，{ $name }（{ $cards }）：{ $verdict }
point24-grading = 批改的是{ $column }这一列。
point24-grading-keyed = 批改的是{ $column }这一列；{ $key }视为参考答案，不批改。
point24-grading-many = 批改的是从{ $from }到{ $to }的 { $count } 列。
point24-quoted = “{ $text }”
point24-verdict-correct = 正确
point24-verdict-unreadable = 无法识别
point24-verdict-wrong_cards = 用牌不对
point24-verdict-division_by_zero = 除以零
point24-verdict-wrong_value = 得数不对
point24-verdict-wrong_claim = 错报无解
point24-verdict-illegal_step = 步骤不合规则
point24-verdict-wrong_step = 步骤算错
point24-verdict-too_large = 数太大
point24-verdict-undecided = 无法核实
point24-verdict-blank = 未作答
point24-verdict-bad_row = 有误的行，未批改
point24-total = 合计
point24-name = 姓名
point24-no-name = （未写姓名）
point24-hardest = 最难的题
point24-share = 正确率
point24-unmarked = 未批改
point24-mark = 得分
point24-result = 判定
point24-reason = 说明
point24-mark-of = 得分：{ $column }
point24-reason-of = 说明：{ $column }
point24-extracted = 提取的答案
point24-at-row = { $file } 第 { $row } 行：{ $cause }
point24-in-column = 在{ $column }这一列，{ $cause }
point24-row-too-long = 这一行超过了 1 MiB 的上限
point24-row-not-json = 这一行不是一个 JSON 对象
point24-row-quotes = 有一个引号没有闭合
point24-row-cells = 这一行的单元格比表头多；含有分隔符的单元格请加上引号
point24-row-field = 这一行没有{ $text }
point24-row-several = { $text }里有多个回答；请每个回答写一行
point24-row-card = { $text }里应当正好有一张牌
point24-row-hand = 不知道第 { $number } 题是哪几张牌
point24-row-target = 目标数{ $text }不是整数
point24-row-rules = 规则{ $text }既不是 classic，也不是 countdown
point24-row-lost = 电子表格把答案变成了{ $text }；请在前面加上 ' 重新输入
point24-row-folded = 有一个单元格里似乎还包着另外 { $count } 行，它们没有被批改；请检查是否多了引号
point24-empty-file = 文件是空的
point24-no-header = 找不到表头；表头应当有“牌”和“答案”，或者是“姓名”再加上每列一手牌
point24-no-answers = 看不出{ $columns }中哪一列是要批改的答案；请用 --field 指定
point24-which-answers = { $columns }都可能是要批改的答案；请用 --field 指定一列，或给其余的列改名
point24-doubled = { $columns }这两列是同一项内容；请给其中一列改名
point24-no-hands = 表里只有题号，没有牌；请补上牌，或者用练习卷的种子和选项再运行一次 deal，把题目清单存成文件交给 --hands
point24-which-worksheet = 请用 --worksheet 指定工作表；现有{ $worksheets }
point24-not-xlsx = 这个 zip 文件无法作为 .xlsx 工作簿读取（{ $cause }）；请另存为 CSV
point24-xlsx-too-large = 工作簿超过了上限（解压后 { $mebibytes } MiB，或 { $cells } 个单元格）；请另存为 CSV，CSV 没有上限
point24-named-xlsx = { $file } 会写成 CSV；请改用以 .csv 结尾的文件名
point24-json-array = 这是一个 JSON 数组；请每行写一个对象，可以用 jq -c ".[]" 转换
