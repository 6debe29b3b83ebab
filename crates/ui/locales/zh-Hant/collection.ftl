choose-no-such-game = 沒有第 { $number } 局；檔案裡共有 { $count } 局
choose-several = --player 符合多個名字：{ $names }
choose-undated = 有 { $count } 局沒有日期或日期不夠具體，已略過
choose-none = 讀了 { $count } 局，沒有一局符合條件
choose-needs-file = 要挑選對局，請給出棋譜檔案

player-title = { $names }：{ $games } 局
player-all = 全部
player-games = 局數
player-score = 得分率
player-errors = 錯著
player-share = 佔比
player-per-move = 每步平均
player-more-openings = （另有 { $count } 種）
player-opening = 開局
player-middlegame = 中局
player-endgame = 殘局
player-calm = 時間充裕
player-hurried = 時間緊張
player-faults = 反覆出現的失誤和敗著
player-fault = { $kind }，見於 { $games } 局。例如第 { $game } 局，{ $example }。
player-missed = 錯過：{ $kind }
player-trends = 傾向
player-no-trend = 看不出：以現有的局數，上面的差別可能只是偶然。
player-weak-side = { $side }的得分率較低。
player-weak-opening = 在 { $name } 中的得分率低於其他對局。
player-weak-phase = { $phase }的錯著比其他階段多。
player-weak-clock = 時間緊張時錯著更多。
player-kind =
    { $kind ->
        [allows_mate] 被將死
        [mate] 將死
        [loses_material] 丟子
        [material] 得子
        [recapture] 吃回
        [promotion] 升變
        [hanging_piece] 無保護的棋子
        [bad_trade] 不等價的兌子
        [fork] 捉雙
        [pin] 牽制
        [skewer] 串擊
        [discovered_attack] 閃擊
        [trapped_piece] 困子
        [removed_defender] 消除保護
        [repetition] 重複局面和棋
        [stalemate] 逼和
        [fifty_moves] 五十回合和棋
        [insufficient_material] 子力不足和棋
        [dead_position] 死局和棋
        [mate_threat] 將死威脅
        [open_king] 王失去掩護
        [lost_castling] 失去易位權
        [passed_pawn] 通路兵
        [doubled_pawns] 疊兵
        [leaves_in_atari] 被打吃不應
        [self_atari] 自己撞氣
        [capture] 提子
        [fills_own_eye] 自填眼位
        [loses_chain] 棋子被吃
        [runs_in_ladder] 被征子還逃
        [ladder_fails] 征子不成立
        [cut_off] 被切斷
        [group_dies] 一塊棋被殺
        [kill] 殺棋
        [fills_own_area] 自填實空
        [dead_stone] 送死的棋
        [too_small] 價值太小
       *[other] { $words }
    }
