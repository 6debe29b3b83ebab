beetle-title = 甲虫骰子
beetle-ask-players = 请输入玩家的名字，用逗号隔开，例如“小明,小红,电脑”。直接按回车则是你和电脑玩。
beetle-help =
    轮到你时：
      回车、掷 或 roll    掷骰子
      4 或 掷 4           使用 --own-dice 时，报出你的骰子点数
      胜率 odds           查看每位玩家的精确胜率
beetle-rules =
    掷骰子来画甲虫，最先画完整的人获胜。

      点数  画上      需要先有  完整的甲虫有
       1    身体                1
       2    头        身体      1
       3    两条腿    身体      6
       4    一只眼睛  头        2
       5    一根触角  头        2
       6    尾巴      身体      1

    画上了新部位就可以再掷一次，否则把骰子交给下一位玩家。

## Parts, by their face of the die

beetle-part-1 = 身体
beetle-part-2 = 头
beetle-part-3 = 两条腿
beetle-part-4 = 一只眼睛
beetle-part-5 = 一根触角
beetle-part-6 = 尾巴
beetle-face-1 = 1（身体）
beetle-face-2 = 2（头）
beetle-face-3 = 3（腿）
beetle-face-4 = 4（眼睛）
beetle-face-5 = 5（触角）
beetle-face-6 = 6（尾巴）
beetle-too-soon-2 = 要先有身体，才能画头。
beetle-too-soon-3 = 要先有身体，才能画腿。
beetle-too-soon-4 = 要先有头，才能画眼睛。
beetle-too-soon-5 = 要先有头，才能画触角。
beetle-too-soon-6 = 要先有身体，才能画尾巴。
beetle-enough-1 = 已经有身体了。
beetle-enough-2 = 已经有头了。
beetle-enough-3 = 已经有六条腿了。
beetle-enough-4 = 已经有两只眼睛了。
beetle-enough-5 = 已经有两根触角了。
beetle-enough-6 = 已经有尾巴了。

## Play

beetle-rolls = { $name } 掷出 { $face }：{ $what }
beetle-adds = 画上{ $part }！
beetle-parts = 已画 { $parts }/13
beetle-others = 另有 { $others } 只甲虫没有显示
beetle-wants = { $name } 需要掷出 { $parts }。
beetle-press-enter = 按回车掷骰子。
beetle-type-face = 请输入你掷出的点数。
beetle-hint = 全凭运气：盼着掷出 { $parts } 吧。你的胜率是 { $chance }。
beetle-ending-whole_beetle = 画完甲虫
beetle-ending-roll_limit = 达到掷骰次数上限

## Refusals

beetle-unreadable = 看不懂这句话。请掷骰子，或输入命令。
beetle-no-such-face = 骰子的点数是 1 到 6。
beetle-seeded-die = 骰子由程序来掷。想用自己的骰子，请加上 --own-dice 启动。
beetle-players = 甲虫骰子需要 1 到 { $most } 位玩家

## Odds

beetle-odds-chance = 胜率
beetle-odds-misfit = “{ $faces }”中的 { $face } 无法画到那只甲虫上
beetle-odds-rolls =
    第一只甲虫单独画完，平均还要掷 { $alone } 次。
    算上所有人，整局平均还要掷 { $game } 次：
