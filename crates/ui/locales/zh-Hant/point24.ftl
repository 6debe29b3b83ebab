point24-title = 24點
point24-ask-players = 要比賽搶答，請輸入玩家的名字，用逗號隔開，例如「小明,小紅」或「小明,電腦」。直接按 Enter 則是一個人玩。
point24-help =
    作答方式：
      4*(1+2+3)           算式；也可以寫「加減乘除」、×、÷ 和 A、T、J、Q、K
      1+2=3               分步寫，下一行可以接著用這一步的結果
      無解、算不出來      宣告這手牌算不出來
      跳過、下一題        自己放棄這一回合；大家一起換下一手牌
      答案                直接看答案
      小明 3*8*1*1        多人比賽時先寫名字；只寫名字就是搶答
      講解 explain 1+2*3  用堆疊一步步演算一個算式
      等待 wait 5000      快轉若干毫秒，讓電腦作答
point24-rules =
    每回合發四張牌：A 算 1，J 算 11，Q 算 12，K 算 13。
    每張牌恰好用一次，用加、減、乘、除和括號算出 24（或另訂的目標數）。
    過程中可以出現分數：8/(3-8/3) 就是正確答案。

    有些牌算不出來。如果你這樣認為，就回答「無解」。

    最先答對的人得一分，回合結束。算式寫錯不扣分；
    但誤報「無解」或「跳過」之後，這一回合就不能再答。得分最高者獲勝。

    搶答的人有 30 秒，只能答一次，答錯就要等下一回合。
    看了答案再答也能得分，但不計連勝和時間。

    Countdown 規則（--rules countdown）：發六個數和一個目標數，不必全用，
    每個數最多用一次，每一步的結果都必須是正整數。

## The table

point24-round = 第 { $round }/{ $rounds } 回合
point24-score = { $name }：{ $points } 分
point24-out = { $score }（等下一回合）
point24-streak = { $score }（{ $streak } 連勝）
point24-goal-classic = 算出 { $target }。{ $how }
point24-goal-countdown = 任選其中的數，算出 { $target }。{ $how }
point24-how = 請輸入算式，或是「無解」、「跳過」、「提示」。
point24-how-named = 先寫名字再寫算式；只寫「{ $name }」就是搶答。也可以「提示」或「下一題」。
point24-how-buzzed = 請{ $name }作答。
point24-other-ways = 其他玩法：--school 只發 10 以內的簡單題，--rules countdown 用六個數。
point24-impossible = 無解
point24-skip = 跳過
point24-buzz = 搶答
point24-in-round = { $said }（第 { $round } 回合）
point24-seconds = { $seconds } 秒
point24-says = { $name }：{ $said }
point24-answer-verdict = { $answer }。{ $verdict }
point24-takes-round = 答對了，花了 { $time }！
point24-takes-round-hinted = 答對了！不過看了答案，不計連勝和時間。
point24-but = { $said }不過結果是 { $target }，不是你寫的 { $claimed }。
point24-step = { $working }。接著用 { $left } 來算。
point24-step-but = { $working }，不是 { $claimed }。接著用 { $left } 來算。
point24-buzzes = { $name }搶到了！請在 { $seconds } 秒內作答，只有一次機會。
point24-has-buzzed = { $name }已經搶到了，先等這個答案。
point24-too-late = 逾時了，已經過了 { $seconds } 秒。
point24-last-hand = 這是上一手牌的答案，那一回合已經結束，這次不算答錯。
point24-skips = { $name }放棄這一回合。
point24-sits-out = { $name }這一回合不能再答了。
point24-is-out = { $name }這一回合不能再答，請等下一回合。
point24-one-way = 沒人得分。可以這樣算：{ $answer }。
point24-no-way = 沒人得分。這手牌無解。
point24-nearest-way = 沒人得分。這題無解，最接近的是 { $answer }。
point24-hint-step = { $hint }{ $more }
point24-hint-last = 有一種解法的最後一步是{ $step }。
point24-addition = 加法
point24-subtraction = 減法
point24-multiplication = 乘法
point24-division = 除法
point24-hint-first = 先算 { $operation }。
point24-hint-more = 還想知道更多，就再輸入「提示」。
point24-hint-answer = 可以這樣算：{ $answer }。
point24-hint-impossible = 這手牌算不出來，請回答「無解」。

## The end

point24-points = 得分
point24-fastest = 最快
point24-mean = 平均時間
point24-longest-streak = 最長連勝
point24-wrong-answers = 答錯
point24-took = 共 { $rounds } 回合，答對了 { $points } 回合。
point24-ending-last_round = 最後一回合結束

## Verdicts

point24-correct = 正確。
point24-correct-but = 正確，不過結果是 { $target }，不是 { $claimed }。
point24-blank = 沒有作答。
point24-missing = 每張牌都要用，而且只能用一次。漏了 { $missing }。
point24-extra = 每張牌都要用，而且只能用一次。多了 { $extra }。
point24-missing-extra = 每張牌都要用，而且只能用一次。漏了 { $missing }，多了 { $extra }。
point24-extra-countdown = 每個數最多用一次。多了 { $extra }。
point24-illegal-step = 每一步的結果都必須是正整數，可是 { $step }。
point24-wrong-step = 有一步算錯了：{ $working }，不是 { $claimed }。
point24-and-more = 等等
point24-division-by-zero = 除數不能是零。
point24-wrong-value = { $working }，不是 { $target }。
point24-wrong-claim = 不對，這手牌有解。
point24-undecided = 超過 { $most } 個數時，無法確認是否無解。
point24-fault-empty = 沒有算式。
point24-fault-unknown = 「{ $word }」不是數字、運算符號或括號（第 { $column } 個字元）。
point24-fault-decimal = 只能使用整數（第 { $column } 個字元）。
point24-fault-missing-number = 少了一個數（第 { $column } 個字元）。
point24-fault-missing-operator = 兩個數之間少了運算符號（第 { $column } 個字元）。
point24-fault-unclosed = 左括號沒有成對（第 { $column } 個字元）。
point24-fault-unopened = 右括號沒有成對（第 { $column } 個字元）。
point24-fault-equation = 等號後面只能寫一個數（第 { $column } 個字元）。
point24-fault-too-deep = 括號的層數超過了 { $most } 層的上限。
point24-fault-too-many-steps = 步驟太多，算式和結果加起來最多 { $most } 個。

## Setting up

point24-players = 24點需要 1 到 { $most } 位玩家
point24-rounds = 一局可以有 1 到 { $most } 回合
point24-no-such-hand = 目標數為 { $target } 時，發不出符合要求的牌
point24-max-card = 最大的牌只能是 1 到 { $most }
point24-countdown-tiles = Countdown 有自己的一套數，不能與 --school 或 --max-card 併用
point24-countdown-school = Countdown 有自己的一套數，不能與 --school 同用
point24-countdown-target = Countdown 每題的目標數是隨機的；要用 --target，請同時指定 --cards
point24-hand-size = 一手牌是 { $least } 到 { $most } 個數，用空格或逗號分開
point24-too-large = { $number } 太大了，上限是 { $most }
point24-not-a-card = 「{ $word }」不是牌；請使用非負整數，或 A、T、J、Q、K
point24-grouped = 「{ $word }」有兩種讀法；寫大數時請不要加千分位符號

## solve

point24-solved = { $cards }：{ $count } 種解法，{ $grade }（難度 { $difficulty }）
point24-unsolvable = { $cards }：算不出 { $target }
point24-nearest = { $cards }：算不出 { $target }，最接近的是 { $value }
point24-grade-easy = 簡單
point24-grade-medium = 中等
point24-grade-hard = 困難

## deal

point24-sheet-language = zh-Hant
point24-sheet-title-classic = 24點練習
point24-sheet-title-countdown = Countdown 湊數練習
point24-sheet-task-classic = 用加、減、乘、除和括號列出算式。每個數都要用，而且只能用一次。
point24-sheet-task-countdown = 任選其中的數列出算式，每個數最多用一次。每一步的結果都必須是正整數。
point24-sheet-date = 日期
point24-sheet-key = 參考答案
point24-sheet-others = 每題只列出一種解法，答案不只一種。
point24-sheet-seed = 種子 { $seed }
point24-sheet-written = 已產生 { $file }。用瀏覽器開啟即可列印，答案另起一頁。
point24-answer-sheet-written =
    已產生 { $file }。每位學生填一列，然後這樣批改：
      point24 check --file { $file }
point24-repeats = 符合要求又互不相同的題目只找到 { $count } 題，其餘的是重複的
point24-no-such-task = 找不到符合要求又能算出目標數的題目；請放寬牌或目標數的範圍
point24-too-many-tasks = 一次最多出 { $most } 題
point24-too-many-on-paper = --html 和 --sheet 最多容納 { $most } 題
point24-one-name-for-both = --html 和 --sheet 不能是同一個檔案
point24-task-size = --numbers 只能是 { $least } 到 { $most }
point24-empty-range = 請把較小的目標數寫在前面，例如 --target 1-100

## explain

point24-infix = 中序運算式：{ $infix }
point24-postfix = 後序運算式：{ $postfix }
point24-token = 讀入
point24-stack = 堆疊
point24-arithmetic = 運算
point24-value = 結果是 { $value }。
point24-overflow = 其中有的數太大了，上限是 38 位數。

## Files

point24-graded = 第 { $row } 列（{ $cards }）：{ $verdict }
point24-graded-named = 第 { $row } 列，{ $name }（{ $cards }）：{ $verdict }
point24-grading = 批改的是{ $column }這一欄。
point24-grading-keyed = 批改的是{ $column }這一欄；{ $key }視為參考答案，不批改。
point24-grading-many = 批改的是從{ $from }到{ $to }的 { $count } 欄。
point24-quoted = 「{ $text }」
point24-verdict-correct = 正確
point24-verdict-unreadable = 無法辨識
point24-verdict-wrong_cards = 用牌不對
point24-verdict-division_by_zero = 除以零
point24-verdict-wrong_value = 結果不對
point24-verdict-wrong_claim = 誤報無解
point24-verdict-illegal_step = 步驟不合規則
point24-verdict-wrong_step = 步驟算錯
point24-verdict-too_large = 數太大
point24-verdict-undecided = 無法確認
point24-verdict-blank = 未作答
point24-verdict-bad_row = 有誤的列，未批改
point24-total = 合計
point24-name = 姓名
point24-no-name = （未寫姓名）
point24-hardest = 最難的題目
point24-share = 正確率
point24-unmarked = 未批改
point24-mark = 得分
point24-result = 判定
point24-reason = 說明
point24-mark-of = 得分：{ $column }
point24-reason-of = 說明：{ $column }
point24-extracted = 擷取的答案
point24-at-row = { $file } 第 { $row } 列：{ $cause }
point24-in-column = 在{ $column }這一欄，{ $cause }
point24-row-too-long = 這一列超過了 1 MiB 的上限
point24-row-not-json = 這一列不是一個 JSON 物件
point24-row-quotes = 有一個引號沒有成對
point24-row-cells = 這一列的儲存格比標題列多；含有分隔符號的儲存格請加上引號
point24-row-field = 這一列沒有{ $text }
point24-row-several = { $text }裡有多個回答；請每個回答寫一列
point24-row-card = { $text }裡應該正好有一張牌
point24-row-hand = 不知道第 { $number } 題是哪幾張牌
point24-row-target = 目標數{ $text }不是整數
point24-row-rules = 規則{ $text }既不是 classic，也不是 countdown
point24-row-lost = 試算表把答案變成了{ $text }；請在前面加上 ' 重新輸入
point24-row-folded = 有一個儲存格裡似乎還包著另外 { $count } 列，它們沒有被批改；請檢查是否多了引號
point24-empty-file = 檔案是空的
point24-no-header = 找不到標題列；標題列應該有「牌」和「答案」，或者是「姓名」再加上每欄一手牌
point24-no-answers = 看不出{ $columns }中哪一欄是要批改的答案；請用 --field 指定
point24-which-answers = { $columns }都可能是要批改的答案；請用 --field 指定一欄，或替其餘的欄改名
point24-doubled = { $columns }這兩欄是同一項內容；請替其中一欄改名
point24-no-hands = 表裡只有題號，沒有牌；請補上牌，或者用學習單的種子和選項再執行一次 deal，把題目清單存成檔案交給 --hands
point24-which-worksheet = 請用 --worksheet 指定工作表；現有{ $worksheets }
point24-not-xlsx = 這個 zip 檔案無法當作 .xlsx 活頁簿讀取（{ $cause }）；請另存為 CSV
point24-xlsx-too-large = 活頁簿超過了上限（解壓縮後 { $mebibytes } MiB，或 { $cells } 個儲存格）；請另存為 CSV，CSV 沒有上限
point24-named-xlsx = { $file } 會寫成 CSV；請改用以 .csv 結尾的檔名
point24-json-array = 這是一個 JSON 陣列；請每行寫一個物件，可以用 jq -c ".[]" 轉換
