beetle-title = 甲蟲骰子
beetle-ask-players = 請輸入玩家的名字，用逗號隔開，例如「小明,小紅,電腦」。直接按 Enter 則是你和電腦玩。
beetle-help =
    輪到你時：
      Enter、擲 或 roll   擲骰子
      4 或 擲 4           使用 --own-dice 時，報出你的骰子點數
      勝率 odds           查看每位玩家的精確勝率
beetle-rules =
    擲骰子來畫甲蟲，最先畫完整的人獲勝。

      點數  畫上      需要先有  完整的甲蟲有
       1    身體                1
       2    頭        身體      1
       3    兩隻腳    身體      6
       4    一隻眼睛  頭        2
       5    一根觸角  頭        2
       6    尾巴      身體      1

    畫上了新部位就可以再擲一次，否則把骰子交給下一位玩家。

## Parts, by their face of the die

beetle-part-1 = 身體
beetle-part-2 = 頭
beetle-part-3 = 兩隻腳
beetle-part-4 = 一隻眼睛
beetle-part-5 = 一根觸角
beetle-part-6 = 尾巴
beetle-face-1 = 1（身體）
beetle-face-2 = 2（頭）
beetle-face-3 = 3（腳）
beetle-face-4 = 4（眼睛）
beetle-face-5 = 5（觸角）
beetle-face-6 = 6（尾巴）
beetle-too-soon-2 = 要先有身體，才能畫頭。
beetle-too-soon-3 = 要先有身體，才能畫腳。
beetle-too-soon-4 = 要先有頭，才能畫眼睛。
beetle-too-soon-5 = 要先有頭，才能畫觸角。
beetle-too-soon-6 = 要先有身體，才能畫尾巴。
beetle-enough-1 = 已經有身體了。
beetle-enough-2 = 已經有頭了。
beetle-enough-3 = 已經有六隻腳了。
beetle-enough-4 = 已經有兩隻眼睛了。
beetle-enough-5 = 已經有兩根觸角了。
beetle-enough-6 = 已經有尾巴了。

## Play

beetle-rolls = { $name } 擲出 { $face }：{ $what }
beetle-adds = 畫上{ $part }！
beetle-parts = 已畫 { $parts }/13
beetle-others = 另有 { $others } 隻甲蟲沒有顯示
beetle-wants = { $name } 需要擲出 { $parts }。
beetle-press-enter = 按 Enter 擲骰子。
beetle-type-face = 請輸入你擲出的點數。
beetle-hint = 全憑運氣：盼著擲出 { $parts } 吧。你的勝率是 { $chance }。
beetle-ending-whole_beetle = 畫完甲蟲
beetle-ending-roll_limit = 達到擲骰次數上限

## Refusals

beetle-unreadable = 看不懂這句話。請擲骰子，或輸入指令。
beetle-no-such-face = 骰子的點數是 1 到 6。
beetle-seeded-die = 骰子由程式來擲。想用自己的骰子，請加上 --own-dice 啟動。
beetle-players = 甲蟲骰子需要 1 到 { $most } 位玩家

## Odds

beetle-odds-chance = 勝率
beetle-odds-misfit = 「{ $faces }」中的 { $face } 無法畫到那隻甲蟲上
beetle-odds-rolls =
    第一隻甲蟲單獨畫完，平均還要擲 { $alone } 次。
    算上所有人，整局平均還要擲 { $game } 次：
