## simulate and merge

run-seats = --seats 要求 { $asked } 個座位，但這個遊戲有 { $seats } 個
run-copies = 這些對局只是少數幾局的重複（前 { $games } 局中只有 { $different } 種），因此信賴區間偏窄
run-copies-openings = 這些對局只是少數幾局的重複（前 { $games } 局中只有 { $different } 種），因此信賴區間偏窄；可用 --openings FILE 或 --opening-plies N 變換開局，或改用 compare
run-rest =
    已在 { $games } 局後中斷。用下面的指令可以跑完其餘對局：
      { $command }
rows-end-elsewhere = { $file } 中已有這次模擬的紀錄；用 --first-game { $next } 可以接著寫，加上 --force 則會覆寫
rows-of-another-run = { $file } 已經存在，而且最後幾列不是這次模擬的對局；請換一個名字，--force 會捨棄其中的內容
rows-unchecked = 將接著寫入 { $file }：種子和玩家都相符，但其他設定無法核對
rows-named-as-record = 與 --records 合用時，--csv 不能是 .jsonl 檔，以免與存檔同名
past-the-last-game = 要模擬的範圍超過了一個種子的總局數
merge-span =
    第 { $from } 至 { $to } { $unit ->
        [pairs] 組
       *[games] 局
    }
merge-overlap = { $span }會被重複計算
merge-gap = 缺少{ $span }
merge-surplus = { $span }超出了指定的範圍
merge-mixed = simulate 和 compare 的結果不能混用
merge-sequential = 序貫檢定不能分段合併；請用 compare --resume 接著跑
merge-unreadable = 這不是「simulate --json」或「compare --json」的輸出（加上 --lang en 可查看細節）
merge-too-large = 有一份結果超過了 16 MiB 的上限

## Openings

openings-none-here = 只有西洋棋和圍棋能用 --openings；這個遊戲由種子決定每局的不同
openings-and-start = --openings 已經指定了起始局面，不能再用其他選項指定
openings-empty = 其中沒有任何開局
openings-too-many = 開局檔最多只能有一千萬個開局
openings-over = 這一局已經結束；用 --opening-plies N 可以只取每局的前 N 步
openings-size = 這個開局的棋盤是 { $size }，而不是 { $wanted }

## compare

compare-heading =
    { $title }，種子 { $seed }，{ $first ->
        [0] 共 { $pairs } 組配對對局。
       *[other] 從第 { $first } 組起共 { $pairs } 組配對對局。
    }
compare-others = { $heading }其餘座位：{ $name }。
compare-share = 得勝份額
compare-ahead = { $name } 領先
compare-better = { $better } 強於 { $worse }。
compare-undecided = 尚無定論：這些對局還看不出誰比較強。
compare-rough-estimate = { $value }（大約 { $range }）
compare-rough-interval = 大致區間
compare-estimate = { $value }（95%：{ $range }）
compare-range = { $low } 至 { $high }
compare-difference = { $name } 領先的百分點：{ $by }
compare-elo = 折合 Elo：{ $by }
compare-pentanomial = 它得 0 / 0.5 / 1 / 1.5 / 2 分的組數：{ $counts }
compare-score = 平均得分之差：{ $by }
compare-score-better = 平均得分之差：{ $by }，{ $name } 比較好
compare-more = 照此趨勢，大約再下 { $pairs } 組就能有定論。
compare-in-elo = { $amount } Elo
compare-in-points = { $amount } 個百分點
compare-test-high = 檢定通過：領先 { $taken }比 { $left }更符合結果（{ $llr }）。
compare-test-low = 檢定未通過：領先 { $taken }比 { $left }更符合結果（{ $llr }）。
compare-test-open = 檢定還分不清是 { $low }還是 { $high }（{ $llr }）。
compare-no-wins = 沒有任何一局獲勝，因此依得分比較。
compare-test-no-wins = --sprt 檢定的是勝率，在這裡沒有意義：請改用 --pairs。
compare-pairing = 對戰
compare-versus = { $first } 對 { $second }
compare-lead = 領先百分點
compare-winner = 較強的
compare-open = 未定
compare-best = { $name } 強於其他每一位。
compare-no-best = 還看不出有誰強於其他所有人。
compare-others-forfeits = 其餘座位被判負 { $games } 局
compare-copies = { $games } 局中只有 { $distinct } 局互不相同。重複的對局不算新證據，所以信賴區間對相同的組只計一次。
compare-rest =
    已在 { $pairs } 組後中斷。用下面的指令可以跑完其餘對局：
      { $command }
in-pair = 第 { $index } 組：{ $what }
compare-players = 請指定 2 到 { $most } 位要比較的玩家，例如 --players bot:search,bot:random
compare-test-unwinnable = --sprt 檢定的是勝率，而這種遊戲沒有人能獲勝；請改用 --pairs 比較得分
run-needs-scores = 只有 uci: 玩家會回報分數，所以 --resign-score 和 --draw-score 要求所有玩家都是 uci:；Parlor 自己的引擎是 "uci:board chess uci"
compare-test-players = --sprt 只能比較兩位玩家
compare-bounds-order = --sprt 的上下界順序不對：LOW 必須小於 HIGH，例如 0,5
compare-bounds-range = --sprt 的上下界必須在 -{ $most } 與 { $most } 之間
compare-no-others = --others 只適用於三人以上的遊戲；人數可變的遊戲可用 --seats 指定
compare-different = --resume 指定的是另一次比較：兩者的「{ $setting }」不同
