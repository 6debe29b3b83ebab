point24-title = 24點
point24-help =
    作答方式：
      4*(1+2+3)           算式；也可以用 ×、÷ 和字母 A、T、J、Q、K
      無解 impossible     宣告這手牌算不出來
      跳過 skip           放棄這一回合
      小明: 3*8*1*1       多人搶答時，先寫自己的名字或編號
      講解 explain 1+2*3  一步步演算一個算式
      等待 wait 5000      快轉若干毫秒，讓電腦作答
point24-rules =
    每回合發四張牌：A 算 1，J 算 11，Q 算 12，K 算 13。
    每張牌恰好用一次，用加、減、乘、除和括號算出 24（或另訂的目標數）。
    過程中可以出現分數：8/(3-8/3) 就是正確答案。

    有些牌算不出來。如果你這樣認為，就回答「無解」。

    最先答對的人得一分，回合結束。算式寫錯不扣分；
    但誤報「無解」或「跳過」之後，這一回合就不能再答。得分最高者獲勝。

## The table

point24-round = 第 { $round }/{ $rounds } 回合
point24-score = { $name } { $points } 分
point24-out = { $score }（本回合出局）
point24-streak = { $score }（{ $streak } 連勝）
point24-goal = 算出 { $target }。{ $how }
point24-how = 請輸入算式，或「無解」「跳過」「提示」。
point24-how-named = 先寫名字（如「{ $name }:」），再寫算式、「無解」或「跳過」。
point24-impossible = 無解
point24-skip = 跳過
point24-in-round = { $said }（第 { $round } 回合）
point24-seconds = { $seconds } 秒
point24-judged = { $name }：{ $answer }。{ $verdict }
point24-takes-round = 答對了，花了 { $time }！
point24-skips = { $name } 跳過這一回合。
point24-sits-out = { $name } 這一回合不能再答。
point24-is-out = { $name } 這一回合已經出局。
point24-one-way = 無人得分。一種算法是 { $answer } = { $target }。
point24-no-way = 無人得分。這手牌無解。
point24-hint-step = { $hint }{ $more }
point24-hint-last = 有一種算法，最後一步是{ $step }。
point24-addition = 加法
point24-subtraction = 減法
point24-multiplication = 乘法
point24-division = 除法
point24-hint-first = 先算 { $operation }。
point24-hint-more = 再輸入「提示」可以看到更多。
point24-hint-answer = 一個答案是 { $answer }。
point24-hint-impossible = 這手牌算不出來，請回答「無解」。

## The end

point24-points = 得分
point24-fastest = 最快
point24-mean = 平均時間
point24-longest-streak = 最長連勝
point24-wrong-answers = 答錯
point24-took = { $rounds } 回合中答對了 { $points } 回合。
point24-ending-last_round = 最後一回合結束

## Verdicts

point24-correct = 正確。
point24-missing = 每張牌要恰好用一次。漏了 { $missing }。
point24-extra = 每張牌要恰好用一次。多了 { $extra }。
point24-missing-extra = 每張牌要恰好用一次。漏了 { $missing }，多了 { $extra }。
point24-and-more = 等等
point24-division-by-zero = 除數不能是零。
point24-wrong-value = 結果是 { $value }，不是 { $target }。
point24-wrong-claim = 不對，這手牌有解。
point24-fault-empty = 沒有算式。
point24-fault-unknown = 「{ $word }」不是數字、運算符號或括號（第 { $column } 個字元）。
point24-fault-decimal = 只能使用整數（第 { $column } 個字元）。
point24-fault-missing-number = 少了一個數（第 { $column } 個字元）。
point24-fault-missing-operator = 兩個數之間少了運算符號（第 { $column } 個字元）。
point24-fault-unclosed = 左括號沒有成對（第 { $column } 個字元）。
point24-fault-unopened = 右括號沒有成對（第 { $column } 個字元）。
point24-fault-equation = 等號後面只能寫一個數（第 { $column } 個字元）。
point24-fault-too-deep = 括號的層數超過了 { $most } 層的上限。

## Setting up

point24-players = 24點需要 1 到 { $most } 位玩家
point24-rounds = 一局可以有 1 到 { $most } 回合
point24-no-such-hand = 目標數為 { $target } 時，發不出符合要求的牌
point24-hand-size = 一手牌是 { $least } 到 { $most } 個數，用空格或逗號分開
point24-too-large = { $number } 太大了，上限是 { $most }
point24-not-a-card = 「{ $word }」不是牌；請使用非負整數，或 A、T、J、Q、K

## solve

point24-solved = { $cards }：{ $count } 種解法，{ $grade }（難度 { $difficulty }）
point24-unsolvable = { $cards }：算不出 { $target }
point24-grade-easy = 簡單
point24-grade-medium = 中等
point24-grade-hard = 困難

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
point24-verdict-correct = 正確
point24-verdict-unreadable = 無法辨識
point24-verdict-wrong_cards = 用牌不對
point24-verdict-division_by_zero = 除以零
point24-verdict-wrong_value = 結果不對
point24-verdict-wrong_claim = 誤報無解
point24-verdict-bad_row = 有誤的列，未批改
point24-total = 合計
point24-at-row = { $file } 第 { $row } 列：{ $cause }
point24-row-too-long = 這一列超過了 1 MiB 的上限
point24-row-not-json = 這一列不是一個 JSON 物件
point24-row-quotes = 引號沒有成對，或結尾的引號後面還有文字
point24-row-cells = 這一列的儲存格比標題列多；含有分隔符號的儲存格請加上引號
point24-row-field = 這一列沒有「{ $field }」
point24-row-target = 目標數「{ $text }」不是整數
point24-empty-file = 檔案是空的
point24-no-header = 這既不是 JSON Lines，也不是標題列含有「cards」和「answer」（或「牌」和「答案」）的 CSV
point24-doubled = 標題列裡有兩欄都是「{ $field }」；請替其中一欄改名
point24-json-array = 這是一個 JSON 陣列；請每行寫一個物件，可以用 jq -c ".[]" 轉換
point24-workbook = 這是活頁簿或壓縮檔；請另存為 CSV
