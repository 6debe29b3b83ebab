games-none = 還沒有儲存過對局。在終端機裡玩的對局會自動儲存。
games-when = 時間
games-against = 對手
games-actions = 步數
games-result = 結果
games-won = 勝
games-lost = 負
games-drawn = 和
games-not-counted = { $result }（不計入）
games-unfinished = 未完
games-over = 已結束
games-nobody = 無
games-unreadable = （其他規則，或無法讀取）
games-level = 難度 { $level }
games-minutes =
    { $count ->
        [0] 剛才
       *[other] { $count } 分鐘前
    }
games-hours = { $count } 小時前
games-days = { $count } 天前
games-earlier = 還有 { $count } 局更早的對局，用 --all 列出。
games-move-up = 這個難度你已經游刃有餘，下一局試試：{ $line }
games-move-down = 換個弱一點的對手也許更有收穫：{ $line }
games-stay = 建議繼續這個難度：{ $line }
games-rated = 等級分 { $rating }
games-rating = 根據最近的 { $count } 局，你的等級分約為 { $rating }（95% 區間：{ $low } 到 { $high }）。
games-how = --resume、replay 和 review 都可以使用清單中的編號。
