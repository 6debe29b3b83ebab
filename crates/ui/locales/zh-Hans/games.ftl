games-none = 还没有保存过对局。在终端里玩的对局会自动保存。
games-when = 时间
games-against = 对手
games-actions = 步数
games-result = 结果
games-won = 胜
games-lost = 负
games-drawn = 和
games-not-counted = { $result }（不计入）
games-unfinished = 未完
games-over = 已结束
games-nobody = 无
games-unreadable = （其他规则，或无法读取）
games-level = 难度 { $level }
games-minutes =
    { $count ->
        [0] 刚才
       *[other] { $count } 分钟前
    }
games-hours = { $count } 小时前
games-days = { $count } 天前
games-earlier = 还有 { $count } 局更早的对局，用 --all 列出。
games-move-up = 这个难度你已经游刃有余，下一局试试：{ $line }
games-move-down = 换个弱一点的对手也许更有收获：{ $line }
games-stay = 建议继续这个难度：{ $line }
games-rated = 等级分 { $rating }
games-rating = 根据最近的 { $count } 局，你的等级分约为 { $rating }（95% 区间：{ $low } 到 { $high }）。
games-how = --resume、replay 和 review 都可以使用列表中的编号。
