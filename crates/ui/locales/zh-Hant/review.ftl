## A move

review-good = 正常
review-inaccuracy = 欠妥
review-mistake = 失誤
review-blunder = 敗著
review-cost = 勝率從 { $before } 降到 { $after }。
review-points = 大約虧了 { $points } 目。
review-why = 原因：{ $reason }。
review-follows = 後續：{ $line }
review-misses-more = 有強得多的著法
review-chess-marks = {"   "}( ) 實戰   [ ] 更好
review-go-marks = {"   "}( ) 實戰   ! 更好
review-better = 更好的是：{ $line }
review-pacman-wait = 原地等待

## A game

review-game = 第 { $number } 局
review-versus = { $one } 對 { $other }
review-opening = 開局：{ $eco } { $opening }
review-chart = { $name } 的勝率
review-accuracy = 準確率
review-mean-points = 平均損失
review-count-inaccuracy = 欠妥
review-count-mistake = 失誤
review-count-blunder = 敗著
review-scores = 最終得分：{ $scores }
review-moment = { $label }  { $name }：{ $grade }
review-no-errors = 沒有哪一步有明顯的損失。
review-hidden = 這一局還沒打完，會洩漏暗牌的出牌暫不評判。
review-verdict = { $grade }。
review-summary = Parlor 覆盤的準確率：{ $accuracies }

## The page

review-page-title = 覆盤：{ $title }
review-contents = 對局列表
review-round = 第 { $round } 輪
review-side = { $side }：{ $name }
review-hand = { $name } 的手牌
review-go-prisoners = 提子：黑方 { $black }，白方 { $white }
review-end = 結束
review-key-moments = 關鍵時刻
review-legend = 紅色是實戰的選擇，綠色是更好的選擇。
review-start = 開始
review-graded = { $name }：{ $grade }。
review-sound = { $name } 的勝率為 { $chance }。
review-show = 從這裡逐步檢視
review-keys = ← → 前後一步，Home、End 到兩端，n 找下一處問題。點選圖表可跳到那一步。
review-go-to-first = 回到開始
review-go-to-back = 上一步
review-go-to-forward = 下一步
review-go-to-last = 跳到結尾
review-go-to-flip = 翻轉棋盤（f）
review-go-to-error = 下一處問題

## Beetle

review-beetle-luck = 「運氣」是各人自己擲出的點數給勝率帶來的增減。
review-beetle-rolls = 擲骰次數
review-beetle-useful = 有效
review-beetle-usual = 期望
review-beetle-swing = 運氣
review-beetle-roll = 第 { $number } 擲：{ $name } 擲出 { $face }
review-beetle-hit = 六面中有 { $faces } 面有效，擲中了。勝率從 { $before } 升到 { $after }。
review-beetle-miss = 六面中有 { $faces } 面有效，沒擲中。勝率從 { $before } 降到 { $after }。

## 24 points

review-point24-taken = 答對
review-point24-wrong = 答錯
review-point24-round = 第 { $round } 題：用 { $cards } 算 { $target }
review-point24-taken-by = { $name } 搶先答對。
review-point24-tried = { $name } 答過 { $answer }：{ $why }
review-point24-answer = 參考答案：{ $answer }
review-point24-impossible = 這道題算不出來，應該回答「無解」。
review-point24-none-missed = 沒有漏掉任何一題。

## The command

review-no-rules = 自由規則的對局沒有好壞可言，無法覆盤
review-no-format = 這個遊戲沒有可寫入評註的棋譜格式；請用 --html 或 --json
review-wrong-format = 這個遊戲的評註要寫入 .{ $format } 檔案
review-one-output = --output 和 --html 不能都是 -，也不能是同一個檔案
review-too-long = 第 { $number } 局超過 { $most } 步，太長，無法覆盤
review-page-too-long = 第 { $number } 局超過 { $most } 步，無法放進網頁；請去掉 --html
engine-unused = --engine 只用於西洋棋和圍棋
engine-unreadable = { $engine } 不是引擎：西洋棋請寫 uci:指令，圍棋請寫 gtp:指令，引號要成對
engine-failed = 引擎出錯：{ $cause }
engine-failed-with-detail = 引擎出錯：{ $cause }（{ $detail }）
engine-hint = 試試 { $best }。引擎估計你的勝率為 { $chance }，預計：{ $line }。
review-interrupted = 已中止，覆盤了 { $games } 局。
