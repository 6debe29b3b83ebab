## Everywhere

list-separator = 、
list-either = { $items } 或 { $last }
error = 錯誤：{ $message }
warning = 警告：{ $message }
player = 玩家
bot = 電腦
who-plays = 誰來玩？

## At the prompt

welcome = { $title }，種子 { $seed }。隨時可以輸入「說明」或「規則」。
help =
    隨時可用的指令（中英文皆可）：
      規則 rules      遊戲怎麼玩            顯示 show       重畫局面
      選項 moves      現在能做什麼          提示 hint       請電腦出主意
      復原 undo       收回你的上一步        歷史 history    每個人做過什麼
      儲存 save 檔案  把這一局存成檔案      離開 quit       離開遊戲
      覆盤 review     看看哪裡走錯了        再來 again      開始下一局
you-can = 你可以輸入：{ $actions }
try-moves = 輸入「選項」查看現在能做什麼，或輸入「說明」。
try-help = 輸入「說明」查看能做什麼。
did-you-mean = 沒有這個指令。你是想輸入 { $command } 嗎？
too-long = 這一行超過了 64 KiB 的上限。
name-needed = 請先寫上自己的名字，例如「{ $name } 3*8*1*1」。
in-step = 這一行的第 { $number } 步不行，所以一步也沒有走。{ $cause }
bad-wait = 請寫明等待多少毫秒，例如「wait 500」。
undone = 已復原 { $name } 的上一步。
nothing-to-undo = 還沒有可以復原的一步。
history-of = { $name }：{ $actions }
nothing-yet = 無
hand-over = 請把鍵盤交給 { $name }，然後按 Enter。
press-enter = 按 Enter 離開。

## The end of a game

game-over = 遊戲已經結束。
after-the-end = 輸入「覆盤」回顧這一局，「再來」開始下一局，「離開」結束。
winner = { $name } 獲勝。
winners = { $names } 並列獲勝。
no-winner = 無人獲勝。
lost-on-time = { $name } 超時，{ $winner } 獲勝。
drawn-on-time = { $name } 超時，但對方已無法取勝，和棋。
clock-only-in-play = --clock 只用於對局；其他指令請用 --movetime 限制引擎的用時
forfeits = { $name } 被判負：{ $cause }。
forfeits-with-detail = { $name } 被判負：{ $cause }（{ $detail }）。
forfeit-missing = 程式無法啟動
forfeit-late = 沒有按時回答
forfeit-silent = 沒有回答就結束了
forfeit-flooded = 輸出的內容太多
forfeit-illegal = 回答不合規則

## The command line

flag-before-command = 請把 --{ $flag } 寫在「{ $command }」之後
people = 一局遊戲不能有 { $count } 位玩家
unknown-seat = 無法識別座位「{ $seat }」；請使用名字、bot:random、bot:greedy、bot:search[:節點數]、bot:mcts[:次數]（至多一百萬次）、exec:指令、uci:指令 或 gtp:指令
bad-command = 「{ $seat }」缺少指令，或引號沒有成對
no-such-player = 這個遊戲不支援 { $seat }
too-many-players = --players 給了 { $given } 位玩家，但這局只有 { $seats } 個座位
level-unused = 沒有座位是 bot:search，--level 或 --elo 不起作用
name-outsiders = 存檔裡有玩家「{ $seat }」；存檔不會啟動任何程式，請用 --players 重新指定座位
bad-opening = 無法從該檔案繼續：規則不允許「{ $action }」
opening-ended = 無法從該檔案繼續：依規則，對局在「{ $action }」之前已經結束
no-people = 模擬中不能有「{ $name }」這樣的真人玩家；請使用 bot:random 或其他程式
no-seed = 無法產生新種子（{ $cause }）；請用 --seed 指定

## Files

cannot-read = 無法讀取 { $file }：{ $cause }
cannot-write = 無法寫入 { $file }：{ $cause }
cannot-print = 無法輸出：{ $cause }
cause-missing = 檔案或資料夾不存在
cause-denied = 沒有權限，或該位置唯讀
cause-full = 磁碟已滿
cause-folder = 這是一個資料夾
file-exists = { $file } 已經存在；請換一個名字，或加上 --force 來覆寫
no-home = 找不到用來儲存遊戲的家目錄
in-file = { $file }：{ $cause }
first-game-only = { $file } 裡不只一局，將接著第一局下
at-line = { $file } 第 { $line } 行：{ $cause }

## Saved games

saved = 已儲存到 { $file }。
cannot-export = 這個遊戲不能存成 { $format }。請用「儲存 game.jsonl」。
file-needed = 請寫明檔名，例如「儲存 game.jsonl」。
save-foreign = --save 只儲存 Parlor 自己的存檔，例如 game.jsonl；要匯出棋譜，請在對局中輸入「儲存 { $file }」
in-use = { $file } 正被另一個程式使用
not-saving = 本局不再自動儲存：{ $cause }
nothing-to-resume = 沒有未完成的遊戲可以繼續
how-to-resume = 遊戲已儲存。繼續請執行：{ $line }
how-to-replay =
    回顧本局請執行：
    { $line }
record-torn = { $file } 第 { $line } 行不完整，已略去
record-empty = 檔案是空的
record-too-long = 這一行超過了 1 MiB 的上限（首行為 8 MiB）
record-not-utf8 = 文字不是 UTF-8 編碼；請另存為 UTF-8
record-header = 這不是存檔的首行（加上 --lang en 可查看細節）
record-foreign = 這不是 Parlor 自己的存檔；要從這種棋譜接著下，請使用 { $line } FILE
record-newer = 格式 { $format } 來自較新版本的 Parlor；請升級後再開啟
other-game = 它屬於另一個遊戲：{ $game }
record-config = 其中的設定無法使用（加上 --lang en 可查看細節）
record-players = 玩家與座位的數目不符
record-damaged = 這一行已損毀，既不是動作，也不是復原或判負的紀錄
record-refused = 遊戲在此處不允許這一步（加上 --lang en 可查看細節）
replay-welcome = { $title }，種子 { $seed }，共 { $actions } 步。
unfinished = 這一局還沒有結束。

## Simulation

run-heading =
    { $title }，種子 { $seed }，{ $first ->
        [0] 共 { $games } 局。
       *[other] 從第 { $first } 局起共 { $games } 局。
    }
run-player = 玩家
run-wins = 勝率
run-interval = 95% 信賴區間
run-exact = 精確值
run-mean-score = 平均得分
run-forfeits = 玩家 { $name } 被判負 { $games } 局
run-endings = 結局：{ $endings }
run-length = 每局平均 { $mean } 步
run-length-exact = 每局平均 { $mean } 步（精確值 { $exact }）
run-lengths = 每局步數的分布
run-scores = 各座位得分的分布
run-digest = 校驗值 { $digest }
ending-forfeit = 判負
in-game = 第 { $index } 局：{ $what }
took = 用時 { $seconds } 秒。
merge-different = 這些結果不屬於同一次模擬：它們的「{ $setting }」不同
file-is-input = { $file } 是輸入檔案之一，不能覆寫，請另選一個檔名
file-changed = { $file } 已被其他程式更動或刪除，最後一步沒有存入
file-foreign = { $file } 是 { $format } 檔案，不是文字；請先解壓縮或匯出（.gz、.zst 和只含一個檔案的 .zip 可以直接讀取）
cause-cut-short = 檔案不完整
cause-too-large = 超出了檔案大小的上限
cause-expands = 解壓縮後超過原大小的 200 倍，請先自行解壓縮
encoding-bad-bytes = 有些位元組無法解碼，已被取代；請用 --encoding 指定正確的編碼
encoding-guessed = { $file } 不是 UTF-8，已依 { $encoding } 讀取；如有亂碼，請用 --encoding 指定編碼
games-total = 共讀取 { $games } 局，其中 { $bad } 局有錯誤。
games-left-out = 有 { $bad } 局因為有錯誤而沒有輸出
output-kept = 這次執行沒有完全成功，{ $file } 保持原樣；要取得沒有問題的部分，請寫入新檔案
cannot-seat = { $seat } 無法入座：{ $cause }
thinking = { $name } 正在思考……
level-is =
    { $bots ->
       *[other] 電腦的難度是 { $level } 級（共 8 級）。
    }
rating-is =
    { $bots ->
       *[other] 電腦的等級分約為 { $rating }。
    }
level-and-rating-are =
    { $bots ->
       *[other] 電腦的難度是 { $level } 級（共 8 級），等級分約為 { $rating }。
    }
level-can-change = { $level }輸入「難度」和一個數字可以調整。
bad-level = 難度是 1 到 8 的整數，例如「難度 3」。
no-level = 這一局沒有可以調整難度的電腦。
bad-seed = 請只輸入「再來」，或加上種子，例如「再來 7」。
next-record = 這一局儲存在 { $file }。
nothing-played = 還沒有儲存過對局；請先在終端機裡玩一局，或指定一個檔案
no-such-game = 沒有名為 { $number } 的檔案，也沒有這個編號的對局；用「{ $command } games」查看清單
resume-compressed = { $file } 是壓縮檔，無法在其中續寫對局；請先解壓縮
file-named-compressed = { $file } 不會被壓縮，請去掉檔名裡的 .gz 或 .zst
level-after-the-end = 這一局已經結束。請先輸入「再來」，再調整難度。
