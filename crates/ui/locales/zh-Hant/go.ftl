go-title = 圍棋
go-rules =
    黑白雙方輪流在空的交叉點上落子，棋子落下後不再移動。

    沿線相連的同色棋子是一塊棋，緊挨著它的空點叫「氣」。
    一塊棋的氣被全部堵住就被提走。有兩隻眼的棋永遠不會被提。

    落子後自己沒有氣、又不能提子的點是禁著點；紐西蘭規則和
    Tromp-Taylor 規則允許兩子以上的自殺。
    不得使局面重現（打劫、全局同形）。日本規則只禁止立即回提，
    同一局面第三次出現則為無勝負。

    任何時候都可以下虛手，雙方連續虛手即終局。
    這時標出逃不掉的死子；如有爭議，可以繼續下。

    得分是自己圍住的空點加上盤上的活子；日本規則不算活子，改算提子。
    白方後行，另加貼目。得分高者獲勝。
go-help =
    圍棋：
      D4 或 4 4        落子             虛手 pass       這一手不下
      查看 D4 at       這一點上有什麼   計數 count      雙方盤上的子數
      數子 score       依目前盤面計算   形勢 estimate   判斷誰領先
      認輸 resign      中盤認輸         結束 end        結束對局，不計勝負
      儲存 game.sgf    匯出 SGF 棋譜    學習 learn      入門課程
    雙方都下虛手之後：
      死子 D4 dead     標為死子         活棋 D4 alive   取消標記
      同意 accept      同意計算結果     繼續 resume     繼續對局

## Beside the board. A line has 34 columns.

go-black = 黑方
go-white = 白方
go-prisoners = 提子：{ $count }
go-terms = { $rules }，貼 { $komi } 目
go-rules-chinese = 中國規則
go-rules-japanese = 日本規則
go-rules-aga = AGA 規則
go-rules-new-zealand = 紐西蘭規則
go-rules-tromp-taylor = Tromp-Taylor 規則
go-to-play =
    輪到{ $color }。
    輸入座標（如 C3）或「虛手」。
go-last-move = 第 { $number } 手：{ $color } { $played }
go-to-prove =
    輪到{ $color }，落子不損目。
    提掉你認為已死的爭議棋子，
    然後下虛手。
go-to-count =
    沒有異議請輸入「同意」，
    用「死子 C3」或「活棋 C3」修改，
    或輸入「繼續」接著下。
go-territory = 地
go-stones = + 活子
go-prisoners-row = + 提子
go-komi = + 貼目
go-handicap = + 讓子補償
go-total = = 合計
go-legend-territory = 地
go-legend-captured = 剛被提走
go-legend-atari = 被叫吃，只剩一口氣
go-legend-disputed = 有爭議
go-legend-hint = 提示
go-legend-dead = 死子

## What happens

go-plays = { $name } 下在 { $point }。
go-captures = { $name } 下在 { $point }，提 { $count } 子。
go-gives-up = { $name } 下在 { $point }，自殺 { $count } 子。
go-passes = { $name } 下虛手。
go-passes-too = { $name } 也下虛手，終局。
go-proposed = 有 { $count } 子看來是死子，已經標出。
go-marks = { $name } 標記死子：共 { $count } 子。
go-accepts = { $name } 同意計算結果。
go-resumes = { $name } 要求繼續下。請把你認為的死子提掉。
go-disputes = { $name } 要求實戰驗證爭議棋子的死活。
go-proof-ends = { $name } 也下虛手。棋盤復原，驗證中被提的棋子算死子。
go-resigns = { $name } 認輸。
go-ends = { $name } 結束了對局。
go-wins-by = { $name } 勝 { $lead } 目：{ $own } 比 { $other }。
go-tie = 和棋，雙方各 { $total } 目。
go-wins-by-resignation = { $name } 中盤勝。
go-no-result-ended = 不計勝負。
go-no-result-repetition = 同一局面第三次出現，本局無勝負。
go-no-result-action_limit = 手數已到上限，本局無勝負。
go-ending-counted = 終局計算
go-ending-resignation = 認輸
go-ending-repetition = 局面循環
go-ending-ended = 提前結束
go-ending-action_limit = 手數上限

## Questions and mistakes

go-hint = 試試 { $best }，估計勝率約 { $chance }%。
go-hint-line = 試試 { $best }，估計勝率約 { $chance }%。參考變化：{ $line }。
go-estimate-territory = 可能成空
go-estimate-dead = 可能是死子
go-estimate-lead =
    { $points ->
        [0] 雙方形勢相當。
       *[other] 算上貼目，{ $name } 大約領先 { $points } 目。
    }
go-hint-marks = 請輸入 { $action }。
go-stone-B = 黑子
go-stone-W = 白子
go-at-where = 請給出座標，如「查看 C3」。
go-unreadable = 這不是一手棋。請輸入座標（如 C3）或「虛手」。
go-unreadable-marks = 請輸入「同意」或「繼續」，或者像「死子 C3」「活棋 C3」這樣標記。
go-column-i = 沒有 I 列：圍棋座標中 H 之後是 J。
go-off-board = { $point } 不在棋盤上，棋盤是從 A1 到 { $corner }。
go-occupied = { $point } 已經有子。
go-suicide = { $point } 是禁著點：落子後沒有氣，也不能提子。
go-ko = { $point } 是劫，不能立即回提。請先在別處找劫材。
go-superko = { $point } 會造成全局同形，規則不允許。
go-no-stone = { $point } 沒有棋子。
go-verb-pass = 虛手
go-verb-dead = 死
go-verb-alive = 活
go-verb-accept = 同意
go-verb-resume = 繼續
go-verb-resign = 認輸
go-verb-end = 結束
go-still-playing = 這要等雙方都下虛手、終局之後才能做。
go-counting = 已經終局。輸入「同意」接受計算結果，或輸入「繼續」接著下。
go-playing-guide = 你可以在任何空點落子，或下虛手。
go-playing-guide-barred = 你可以在 { $points } 以外的空點落子，或下虛手。
go-leads = 依目前盤面計算，{ $name } 領先 { $lead } 目。
go-level = 依目前盤面計算，雙方持平。
go-still-open = 盤上還有大片地方沒有歸屬，這個結果僅供參考。
go-counting-guide = 你可以輸入：同意、死 座標、活 座標、繼續
go-bad-handicap =
    { $most ->
        [0] { $size } 的棋盤太小，不能讓子
       *[other] { $size } 的棋盤可以讓 2 到 { $most } 子
    }
go-long-start = 續下的棋譜最多只能有 { $most } 手（含擺子）

## Why a move was bad

go-fault-atari = 沒有去救 { $point } 處被叫吃的 { $count } 子
go-fault-self-atari = 自緊一氣，對方下 { $reply } 就能提 { $count } 子
go-fault-capture = 錯過了提 { $point } 處 { $count } 子的機會
go-fault-eye = 填了自己的眼
go-fault-chain = 對方下 { $reply } 之後，{ $point } 處的 { $count } 子會被吃
go-fault-ladder-run = 被征吃的棋子還在逃
go-fault-ladder-chase = 征子不利，吃不掉 { $point } 處的棋子
go-fault-cut = 對方下 { $reply } 就能斷吃 { $point } 處的 { $count } 子
go-fault-dies = 對方下 { $reply } 之後，{ $point } 處 { $count } 子的這塊棋就死了
go-fault-kill = 讓對方 { $point } 處 { $count } 子的這塊棋活了
go-fault-own-area = 下在了自己的空裡
go-fault-dead-stone = 下在了活不了的地方
go-fault-small = 這手棋太小，{ $point } 更大
go-fault-point = 讓對方搶到了 { $point } 的要點
go-fault-pass = { $point } 還有棋可下就下虛手

## SGF files

go-sgf-game = { $game }. { $black }（黑）對 { $white }（白），{ $size }，{ $moves } 手，貼目 { $komi }，結果 { $result }
go-sgf-no-game = 裡面沒有 SGF 格式的圍棋棋譜
go-sgf-other-game = 跳過了一局不是圍棋的棋譜
go-sgf-too-long = 這局棋譜超過了 { $most } MiB 的上限
go-sgf-too-deep = 變化圖巢狀超過了 { $most } 層的上限
go-sgf-too-much-setup = 擺子超過了 { $most } 個點的上限
go-sgf-unclosed-value = 有一個值缺少右方括號，檔案可能不完整
go-sgf-bad-size = SZ[{ $text }] 不是 1x1 到上限 25x25 之間的棋盤
go-sgf-bad-point = { $text } 不是棋盤上的點
go-sgf-occupied = 第 { $number } 手 { $point }：這一點已經有子
go-sgf-ko = 第 { $number } 手 { $point } 立即回提了劫，仍照譜落子
go-sgf-suicide = 第 { $number } 手 { $point } 是自殺，仍照譜落子
go-sgf-no-semicolon = 有一個節點缺少分號
go-sgf-unclosed-game = 棋譜缺少右括號，檔案可能不完整
go-sgf-stray = 丟棄了多餘的文字：{ $text }
go-sgf-outside = 丟棄了棋譜括號之外的屬性：{ $text }
go-sgf-bad-bytes = 有些位元組不是 { $encoding } 編碼；如果名字是亂碼，請試試 --encoding
go-sgf-bad-value = 無法理解 { $text }，沒有採用
go-sgf-other-format = 這是 { $format } 檔案，不是 SGF；請先用圍棋軟體另存為 SGF
go-sgf-in-variation = 變化圖中，{ $cause }
go-sgf-no-handicap = HA 寫明讓 { $count } 子，但盤上沒有這些讓子
go-sgf-split = 有一個節點含兩手棋，或同時含落子和擺子，已經拆開
go-sgf-joined = { $text } 與同一節點的屬性重複，已經合併
go-sgf-dropped = { $text } 放在這裡不符合 SGF 規範，沒有寫出
go-sgf-no-rules = 規則不明，按中國規則處理；可用 --rules 指定
go-sgf-no-komi = 貼目不明，按 0 處理；可用 --komi 指定
go-sgf-unfinished = 盤上還有大片地方沒有歸屬，這局棋似乎沒有下完
go-turn = 輪到{ $color }。
go-free-board = 想不按規則隨意擺棋，請執行：board go --rules free
