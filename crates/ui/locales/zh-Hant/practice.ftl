coach-warns = 教練：{ $action } 是敗著。
coach-doubts = 教練：再看看 { $action }。
coach-fails = 教練：無法判斷這一步，{ $why }。
coach-offers = 要收回嗎？按 Enter 重新想，輸入「不」就照這樣走。
coach-taken-back = 已收回。換一步試試，或輸入「提示」。
coach-unused = 這個遊戲沒有可評判的著法，--coach 不起作用
practice-no-moves = 這個遊戲沒有可評判的著法，無法練習；可以試試 review
practice-looking = 正在尋找你的失誤：{ $game }
practice-more-games = 其餘的對局留到下一次再尋找。
practice-saved-game = 第 { $number } 局
practice-which = 請用 --player 指明要練習誰的失誤；{ $file } 的玩家是 { $names }
practice-task = 你在這裡走了 { $label }。請找一步更好的，或輸入「提示」或「跳過」。（還剩 { $left } 題）
practice-prompt = 練習>
practice-help = 像對局時一樣輸入著法。「提示」給線索，「跳過」看答案，「顯示」重畫局面，「離開」結束。
practice-chess-clue = 提示：最好的一步是走 { $square } 的{ $role }。
practice-go-clue = 提示：最好的一手在 { $column } 列。
practice-hint-again = 輸入「跳過」可以看答案。
practice-try-again = 再試一次。按 Enter 重新顯示題目的局面。
practice-right = 答對了！
practice-wrong = 這一步也不好。
practice-comes-back =
    最佳是 { $best }。這一題{ $days ->
        [0] 下次
        [1] 明天
       *[other] {" "}{ $days } 天後
    }還會再出。
practice-next = 按 Enter 繼續。
practice-none = 沒有可練習的題目。在終端機裡玩一局，其中的失誤就會出現在這裡；也可以指定一個檔案。
practice-none-due = 現在沒有到期的題目，下一題在 { $days } 天內到期。
practice-done = 這次練完了：共 { $total } 題，一次答對 { $solved } 題。
practice-damaged-puzzle = practice.json 中的第 { $number } 題已損壞，已略過：{ $why }
practice-damaged = 題庫已損壞（加上 --lang en 可查看細節）；移走這個檔案可以重新開始
practice-full = 題庫將超過 64 MiB 的上限；移走這個檔案可以重新開始
problem-task = 請找出最好的一步，或輸入「提示」或「跳過」。（還剩 { $left } 題）
problem-wrong = 這不是這道題的答案。
problem-answer = 答案是 { $line }。
problem-comes-back =
    這道題{ $days ->
        [0] 下次
        [1] 明天
       *[other] {" "}{ $days } 天後
    }還會再出。
problem-left-out = 已略去第 { $number } 題：{ $cause }
problem-no-position = 沒有用 FEN 標籤或擺子給出局面
problem-no-answer = 沒有給出答案
problem-bad-move = 答案裡的「{ $text }」走不了
problem-too-long = 答案的變化太多，或某個變化超過了 { $most } 步
problem-none = { $file } 裡沒有可以出的題
viewer-prompt = { $number }/{ $actions }（Enter 下一步，b 上一步，m 失誤，? 說明，q 離開）>
viewer-prompt-variation = { $number }/{ $actions } 變化中（Enter 下一步，b 上一步，main 回主線）>
viewer-help =
    Enter、n 5    前進一步或五步          b、b 5   後退一步或五步
    s、e          開頭、結尾              24       跳到第 24 步
    12. 12...     跳到這個編號的著法      m        下一個失誤
    v1、v2        進入變化                main     回到主線
    c             完整的評註              a        印出其餘全部
    play、play 3  從這裡接手，與電腦對戰  q        離開
viewer-heading = { $first } 對 { $second }，{ $result }
viewer-variations = 這裡的其他變化：{ $moves }
viewer-variation-ends = 這個變化到此為止，輸入 main 回到主線。
viewer-result = 對局到此結束：{ $result }
viewer-nothing-there = 那裡沒有著法。
viewer-no-position = 這個局面無法擺出，輸入 b 後退。
viewer-next-is = { $grade }：下一步 { $label }。
viewer-hands-hidden = 這場比賽結束之前，手牌不會顯示。
viewer-no-mistake = 從這裡往後沒有發現失誤。
viewer-pick = 輸入對局的編號，或按 Enter 看更多>
viewer-first-only = { $file } 裡不只一局；這是第一局，可用 --game N 選擇其他對局
viewer-too-long = 這一局超過了 { $most } 步的上限
viewer-looking = 正在尋找下一個失誤……
viewer-help-analysis =
    e4、Nf3、D4   試走一步                l        引擎推薦的變化
    c 文字        加一條評註              save     連同新增的內容儲存
viewer-lines = 最好的幾種著法，以及 { $name } 的勝率：
viewer-searching = 正在計算……
viewer-unsaved = 試走的著法和評註還沒有儲存。輸入 save 儲存，或再次離開以放棄。
viewer-wrong-format = 分析要儲存為 .{ $format } 檔案。
viewer-pick-last = 輸入對局的編號>
viewer-pick-from = 請輸入清單中的編號，或輸入 q 離開。
review-more = 按 Enter 看下一處，輸入 q 結束>
practice-offer = 輸入「練習」，把你的失誤當作題目再做一遍。
practice-back = 回到對局。
practice-no-json = 請改用 practice 指令。
