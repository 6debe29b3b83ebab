## A move

review-good = 正常
review-inaccuracy = 欠妥
review-mistake = 失误
review-blunder = 败着
review-cost = 胜率从 { $before } 降到 { $after }。
review-why = 原因：{ $reason }。
review-better = 更好的是：{ $line }
review-go-pass = 停一手
review-pacman-wait = 原地等待
