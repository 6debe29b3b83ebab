coach-warns = 教练：{ $action } 是败着。
coach-doubts = 教练：再看看 { $action }。
coach-fails = 教练：无法判断这一步，{ $why }。
coach-offers = 要收回吗？按回车重新想，输入“不”就照这样走。
coach-taken-back = 已收回。换一步试试，或输入“提示”。
coach-unused = 这个游戏没有可评判的着法，--coach 不起作用
practice-no-moves = 这个游戏没有可评判的着法，无法练习；可以试试 review
practice-looking = 正在查找你的失误：{ $game }
practice-more-games = 其余的对局留到下一次再查找。
practice-saved-game = 第 { $number } 局
practice-which = 请用 --player 指明要练习谁的失误；{ $file } 的玩家是 { $names }
practice-task = 你在这里走了 { $label }。请找一步更好的，或输入“提示”或“跳过”。（还剩 { $left } 题）
practice-prompt = 练习>
practice-help = 像对局时一样输入着法。“提示”给线索，“跳过”看答案，“显示”重画局面，“退出”离开。
practice-chess-clue = 提示：最好的一步是走 { $square } 的{ $role }。
practice-go-clue = 提示：最好的一手在 { $column } 列。
practice-hint-again = 输入“跳过”可以看答案。
practice-try-again = 再试一次。按 Enter 重新显示题目的局面。
practice-right = 对了！
practice-wrong = 这一步也不好。
practice-comes-back =
    最佳是 { $best }。这道题{ $days ->
        [0] 下次
        [1] 明天
       *[other] {" "}{ $days } 天后
    }还会再出。
practice-next = 按回车继续。
practice-none = 没有可练习的题。在终端里玩一局，其中的失误就会出现在这里；也可以指定一个文件。
practice-none-due = 现在没有到期的题，下一题在 { $days } 天内到期。
practice-done = 这次练完了：共 { $total } 题，一次答对 { $solved } 题。
practice-damaged-puzzle = practice.json 中的第 { $number } 题已损坏，已跳过：{ $why }
practice-damaged = 题库已损坏（加上 --lang en 可查看细节）；移走这个文件可以重新开始
practice-full = 题库将超过 64 MiB 的上限；移走这个文件可以重新开始
problem-task = 请找出最好的一步，或输入“提示”或“跳过”。（还剩 { $left } 题）
problem-wrong = 这不是这道题的答案。
problem-answer = 答案是 { $line }。
problem-comes-back =
    这道题{ $days ->
        [0] 下次
        [1] 明天
       *[other] {" "}{ $days } 天后
    }还会再出。
problem-left-out = 已略去第 { $number } 题：{ $cause }
problem-no-position = 没有用 FEN 标签或摆子给出局面
problem-no-answer = 没有给出答案
problem-bad-move = 答案里的“{ $text }”走不了
problem-too-long = 答案的变化太多，或某个变化超过了 { $most } 步
problem-none = { $file } 里没有可以出的题
viewer-prompt = { $number }/{ $actions }（回车 下一步，b 上一步，m 失误，? 帮助，q 退出）>
viewer-prompt-variation = { $number }/{ $actions } 变化中（回车 下一步，b 上一步，main 回主线）>
viewer-help =
    回车、n 5     前进一步或五步          b、b 5   后退一步或五步
    s、e          开头、结尾              24       跳到第 24 步
    12. 12...     跳到这个编号的着法      m        下一个失误
    v1、v2        进入变化                main     回到主线
    c             完整的评注              a        打印其余全部
    play、play 3  从这里接手，与电脑对战  q        退出
viewer-heading = { $first } 对 { $second }，{ $result }
viewer-variations = 这里的其他变化：{ $moves }
viewer-variation-ends = 这个变化到此为止，输入 main 回到主线。
viewer-result = 对局到此结束：{ $result }
viewer-nothing-there = 那里没有着法。
viewer-no-position = 这个局面无法摆出，输入 b 后退。
viewer-next-is = { $grade }：下一步 { $label }。
viewer-hands-hidden = 这场比赛结束之前，手牌不会显示。
viewer-no-mistake = 从这里往后没有发现失误。
viewer-pick = 输入对局的编号，或按回车看更多>
viewer-first-only = { $file } 里不止一局；这是第一局，可用 --game N 选择其他对局
viewer-too-long = 这一局超过了 { $most } 步的上限
viewer-looking = 正在查找下一个失误……
viewer-help-analysis =
    e4、Nf3、D4   试走一步                l        引擎推荐的变化
    c 文字        加一条评注              save     连同添加的内容保存
viewer-lines = 最好的几种着法，以及 { $name } 的胜率：
viewer-searching = 正在计算……
viewer-unsaved = 试走的着法和评注还没有保存。输入 save 保存，或再次退出以放弃。
viewer-wrong-format = 分析要保存为 .{ $format } 文件。
viewer-pick-last = 输入对局的编号>
viewer-pick-from = 请输入列表中的编号，或输入 q 退出。
review-more = 按回车看下一处，输入 q 结束>
practice-offer = 输入“练习”，把你的失误当作题目再做一遍。
practice-back = 回到对局。
practice-no-json = 请改用 practice 命令。
