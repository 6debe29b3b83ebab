choose-no-such-game = 没有第 { $number } 局；文件里共有 { $count } 局
choose-several = --player 符合多个名字：{ $names }
choose-undated = 有 { $count } 局没有日期或日期不够具体，已略过
choose-none = 读了 { $count } 局，没有一局符合条件
choose-needs-file = 要挑选对局，请给出棋谱文件

player-title = { $names }：{ $games } 局
player-all = 全部
player-games = 局数
player-score = 得分率
player-errors = 错着
player-share = 占比
player-per-move = 每步平均
player-more-openings = （另有 { $count } 种）
player-opening = 开局
player-middlegame = 中局
player-endgame = 残局
player-calm = 时间充裕
player-hurried = 时间紧张
player-faults = 反复出现的失误和败着
player-fault = { $kind }，见于 { $games } 局。例如第 { $game } 局，{ $example }。
player-missed = 错过：{ $kind }
player-trends = 倾向
player-no-trend = 看不出：以现有的局数，上面的差别可能只是偶然。
player-weak-side = { $side }的得分率较低。
player-weak-opening = 在 { $name } 中的得分率低于其他对局。
player-weak-phase = { $phase }的错着比其他阶段多。
player-weak-clock = 时间紧张时错着更多。
player-kind =
    { $kind ->
        [allows_mate] 被将死
        [mate] 将死
        [loses_material] 丢子
        [material] 得子
        [recapture] 吃回
        [promotion] 升变
        [hanging_piece] 无保护的棋子
        [bad_trade] 不等价的兑子
        [fork] 捉双
        [pin] 牵制
        [skewer] 串击
        [discovered_attack] 闪击
        [trapped_piece] 困子
        [removed_defender] 消除保护
        [repetition] 重复局面和棋
        [stalemate] 逼和
        [fifty_moves] 五十回合和棋
        [insufficient_material] 子力不足和棋
        [dead_position] 死局和棋
        [mate_threat] 将死威胁
        [open_king] 王失去掩护
        [lost_castling] 失去易位权
        [passed_pawn] 通路兵
        [doubled_pawns] 叠兵
        [leaves_in_atari] 被打吃不应
        [self_atari] 自己撞气
        [capture] 提子
        [fills_own_eye] 自填眼位
        [loses_chain] 棋子被吃
        [runs_in_ladder] 被征子还逃
        [ladder_fails] 征子不成立
        [cut_off] 被切断
        [group_dies] 一块棋被杀
        [kill] 杀棋
        [fills_own_area] 自填实空
        [dead_stone] 送死的棋
        [too_small] 价值太小
       *[other] { $words }
    }
