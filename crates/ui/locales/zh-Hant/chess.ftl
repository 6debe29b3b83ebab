chess-title = 西洋棋
chess-help =
    著法可以這樣輸入：
      g1 f3、騎士到f3、兵吃d5、王車易位、e7 e8 皇后
      e4  Nf3  騎士f3  O-O  e8=Q   K 國王 Q 皇后 R 城堡 B 主教 N 騎士，兵不寫
    也可以輸入：
      走法 g1       這個棋子能去哪裡    學習 learn      入門課程
      提和 draw     提議或接受和棋      申請和棋 claim  依規則申請和棋
      認輸 resign   認輸                結束 end        不分勝負地結束
      查看 at e4    這一格上有什麼      計數 count      雙方的棋子數
      翻轉 flip     把棋盤轉過來        形勢 eval       看看誰占優勢
      fen           用文字表示局面      儲存 檔案.pgn   匯出 PGN 棋譜
chess-rules =
    白方先走。把對方的國王將死即獲勝：國王受到攻擊（被將軍）而且無法解圍。
    任何一步棋都不能讓自己的國王處於被將軍的狀態。

      K 國王  橫、直、斜走一格
      Q 皇后  橫、直、斜走，格數不限
      R 城堡  橫、直走，格數不限
      B 主教  斜走，格數不限
      N 騎士  走 L 形，可以跳過其他棋子
      P 兵    向前走一格，第一步可以走兩格；向斜前方吃子

    升變：兵走到底線時，變成皇后、城堡、主教或騎士。
    吃過路兵：對方的兵剛走了兩格時，可以立即把它當作只走了一格來吃。
    王車易位（入堡）：國王和城堡都沒動過，途中也沒有棋子時，可以分別走到 g、f
    線（O-O）或 c、d 線（O-O-O）。國王的起點、途經的格子和終點都不能受到攻擊。
    Chess960（菲舍爾任意制）會打亂底線棋子的排列。

    以下情況為和棋：沒被將軍卻無子可動（逼和）、雙方都無法將死對方、同一局面
    出現五次、連續 75 回合沒有吃子也沒有動兵。同一局面出現三次，或連續 50
    回合沒有吃子也沒有動兵時，可以申請和棋。

## Sides and pieces

chess-white = 白方
chess-black = 黑方
chess-pawn = 兵
chess-knight = 騎士
chess-bishop = 主教
chess-rook = 城堡
chess-queen = 皇后
chess-king = 國王
chess-white-piece = 白色{ $role }
chess-black-piece = 黑色{ $role }

## The board

chess-player = { $name }（{ $side }）
chess-last-move = 上一步：{ $line }
chess-check = 將軍！
chess-to-move = 第 { $number } 回合，輪到{ $side }。
chess-how-to-move = 請輸入著法，例如 { $san } 或 { $squares }。
chess-may-accept = 對方提和：輸入「和棋」接受，或繼續走棋。
chess-may-claim = 可以輸入「申請和棋」，也可以繼續走棋。
chess-no-such-square = 請寫出一個格子，例如「查看 e4」或「查看 5 4」。

## What happened

chess-plays = { $name } 走 { $san }：{ $what }。
chess-goes = { $role }從 { $from } 到 { $to }
chess-takes = { $from } 的{ $role }吃掉 { $to } 的{ $victim }
chess-takes-en-passant = 兵從 { $from } 到 { $to }，吃過路兵
chess-castles-kingside = 短易位
chess-castles-queenside = 長易位
chess-promotes = { $what }，升變為{ $role }
chess-offers = { $name } 提和，但仍須先走一步。之後對方可以接受，走棋即為拒絕。
chess-accepts = { $name } 同意和棋。
chess-declines = { $name } 拒絕和棋。
chess-claims = { $name } 申請和棋。
chess-verb-resign = 認輸
chess-verb-draw = 提和
chess-verb-end = 結束
chess-verb-claim = 申請和棋
chess-resigns = { $name } 認輸。
chess-ends = { $name } 結束了對局。
chess-wins = { $name }（{ $side }）獲勝：{ $how }。
chess-drawn = 和棋：{ $how }。
chess-drawn-resignation = 和棋：另一方的子力不足以將死。
chess-ending-checkmate = 將死
chess-ending-resignation = 對方認輸
chess-ending-adjudicated_win = 裁定勝負
chess-ending-adjudicated_draw = 均勢裁定
chess-ending-move_limit = 步數上限
chess-ending-stalemate = 逼和
chess-ending-insufficient_material = 子力不足
chess-ending-dead_position = 死局
chess-ending-seventy_five_moves = 七十五回合規則
chess-ending-fivefold_repetition = 五次重複局面
chess-ending-fifty_moves = 五十回合規則
chess-ending-threefold_repetition = 三次重複局面
chess-ending-agreement = 雙方同意
chess-ending-drawn_timeout = 超時但對方子力不足
chess-ending-ended = 不分勝負

## Hints

chess-hint =
    建議走 { $san }，從 { $from } 到 { $to }。{ $score }
    後續變化：{ $line }
chess-hint-score = 你的局面評分是 { $pawns }（一個兵為 1）。
chess-hint-mates = 你可以在 { $moves } 步內將死對方。
chess-hint-mated = 即使如此，對方仍可在 { $moves } 步內將死你。
chess-eval = { $verdict }白方的評分是 { $pawns }（一個兵為 1），勝率 { $percent }%。
chess-eval-equal = 雙方大致均勢。
chess-eval-slight = { $side }稍占優勢。
chess-eval-clear = { $side }明顯占優勢。
chess-eval-winning = { $side }勝勢。
chess-eval-mate = { $side }可以在 { $moves } 步內將死對方。

## Why a move was bad

chess-fault-allows-mate = 對方可以走 { $first }，{ $moves } 步將死
chess-fault-misses-mate = 錯過了 { $first }，本可 { $moves } 步將死
chess-fault-allows-draw = 讓對方因{ $ending }而和棋
chess-fault-misses-draw = 本可因{ $ending }而和棋
chess-fault-repetition = 重複局面
chess-fault-allows-promotion = 讓對方的兵升變（{ $by }）
chess-fault-misses-promotion = 錯過了讓兵升變的機會（{ $by }）
chess-fault-allows-material =
    { $how ->
        [bad_trade] 兌子吃虧，丟{ $what }
        [fork] 被 { $by } 捉雙，丟{ $what }
        [pin] 因牽制而被 { $capture } 吃掉{ $what }
        [skewer] 被 { $by } 串擊，丟{ $what }
        [discovered_attack] 被 { $by } 閃擊，丟{ $what }
        [trapped_piece] 對方走 { $by } 後棋子被困，丟{ $what }
        [removed_defender] 對方用 { $by } 消除保護，再走 { $capture }，丟{ $what }
        [later] 對方先走 { $first }，之後有 { $capture }，丟{ $what }
       *[other] 對方走 { $capture } 後丟{ $what }
    }
chess-fault-misses-material =
    { $how ->
        [recapture] 錯過了 { $first }，本可吃回{ $what }
        [fork] 錯過了 { $by } 捉雙，本可得{ $what }
        [pin] 錯過了 { $by }，本可利用牽制得{ $what }
        [skewer] 錯過了 { $by } 串擊，本可得{ $what }
        [discovered_attack] 錯過了 { $by } 閃擊，本可得{ $what }
        [trapped_piece] 錯過了 { $by }，本可困住對方的棋子，得{ $what }
        [removed_defender] 錯過了 { $by }，本可消除保護，得{ $what }
        [later] 錯過了 { $first }，之後有 { $capture }，本可得{ $what }
       *[other] 錯過了 { $capture }，本可得{ $what }
    }
chess-fault-allows-threat = 對方可以走 { $by }，威脅將死
chess-fault-misses-threat = 錯過了 { $by }，本可威脅將死
chess-fault-allows-weakness =
    { $weakness ->
        [open_king] 王前的兵減少，王失去掩護
        [lost_castling] 失去易位的權利
        [passed_pawn] 讓對方得到通路兵
       *[other] 造成疊兵
    }
chess-fault-misses-weakness =
    錯過了 { $first }，本可{ $weakness ->
        [open_king] 破壞對方王前的兵
        [lost_castling] 讓對方失去易位的權利
        [passed_pawn] 得到通路兵
       *[other] 讓對方形成疊兵
    }
chess-fault-piece =
    { $count ->
        [1] { $role }
       *[other] { " " }{ $count } 個{ $role }
    }
chess-fault-any-piece =
    { $count ->
        [1] 一個{ $role }
       *[other] { " " }{ $count } 個{ $role }
    }
chess-fault-poisoned = { $reason }；若以 { $taking } 應對，則丟{ $role }
chess-fault-both = { $one }和{ $other }
chess-fault-trade = { $taken }（換{ $given }）

## Refusals

chess-unreadable = 這不是著法，也不是指令。著法可以寫成 e2 e4、騎士到f3 或 Nf3。
chess-illegal = 不能這樣走：{ $cause }。
chess-illegal-unreadable = 這不是一步棋
chess-illegal-empty_square = { $square } 上沒有棋子
chess-illegal-opponents_piece = { $square } 上是對方的棋子
chess-illegal-own_piece = { $square } 上有你自己的棋子
chess-illegal-no_such_piece = 你已經沒有{ $role }了
chess-illegal-out_of_reach = { $role }走不到 { $square }
chess-illegal-blocked = { $role }去 { $square } 的路被擋住了
chess-illegal-still_in_check = 走完後你的國王仍被將軍
chess-illegal-pinned = 這個{ $role }被牽制，走開後你的國王會被將軍
chess-illegal-into_check = 你的國王在 { $square } 會被將軍
chess-illegal-ambiguous = { $one } 和 { $other } 上的棋子都能這樣走，請寫明起點
chess-illegal-must_promote = 請寫明兵變成什麼，在後面加上皇后、城堡、主教或騎士
chess-illegal-cannot_promote = 只有走到底線的兵才能升變
chess-illegal-no_castling_right = 國王或那個城堡已經動過，不能易位
chess-illegal-castling_blocked = 易位的途中有棋子
chess-illegal-castling_through_check = 易位時，國王的起點、途經的格子和終點都不能受到攻擊
chess-nothing-to-capture = { $square } 上沒有可吃的棋子。
chess-nothing-to-claim = 同一局面出現三次，或連續 50 回合沒有吃子也沒有動兵，才能申請和棋。想提議和棋，請輸入「提和」。
chess-already-offered = 你已經提和。請先走棋，再等對方答覆。
chess-too-early = 雙方都走過棋之後，才能同意和棋。
chess-not-your-turn = 還沒輪到你。
chess-which-wing = 兩邊都可以易位。請輸入「短易位」或「長易位」。
chess-which-square = 可以走到 { $one }，也可以走到 { $other }。請寫明格子。
chess-no-such-capture = 現在不能這樣吃子。
chess-cannot-skip = 西洋棋不能跳過，輪到你就必須走。
chess-free-board = 想不按規則隨意擺棋，請執行：board chess --rules free
chess-culprit-blocks = { $square } 的{ $piece }擋住了路。
chess-culprit-pins = 它正替你的國王擋著 { $square } 的{ $piece }。
chess-culprit-checks = 正在將軍的是 { $square } 的{ $piece }。
chess-culprit-attacks = 威脅來自 { $square } 的{ $piece }。
chess-way-pawn = 兵向前直走，向斜前方吃子。
chess-way-knight = 騎士先直走兩格，再往旁邊走一格。
chess-way-bishop = 主教只能斜著走。
chess-way-rook = 城堡只能橫著或直著走。
chess-way-queen = 皇后可以橫著、直著或斜著走。
chess-way-king = 國王每次只走一格。
chess-moves-of = { $square } 的{ $role }可以走到 { $squares }。
chess-moves-none = { $square } 的{ $role }現在不能走。
chess-moves-no-piece = 棋盤上沒有這個棋子。
chess-moves-in-check = 那是對方的棋子，而你正被將軍。
chess-moves-of-what = 請寫明格子或棋子，例如「走法 g1」或「走法 騎士」。

## FEN

chess-two-starts = --fen 和 Chess960 編號都指定了起始局面，請去掉編號
chess-bad-fen = FEN 有誤：{ $cause }
chess-fen-board = 棋盤必須是 8 列、每列 8 格，用字母 PNBRQK 和數字表示
chess-fen-turn = 走棋方必須是 w 或 b
chess-fen-castling = 易位權必須是 -、KQkq 中的字母，或城堡所在的直線
chess-fen-en-passant = 過路兵一欄必須是 - 或一個格子
chess-fen-counters = 結尾必須是兩個整數
chess-fen-kings = { $side }必須正好有一個國王
chess-fen-too-many = { $side }的棋子超過 16 個，或兵超過 8 個
chess-fen-pawn = { $square } 上不能有兵
chess-fen-check = { $side }正被將軍，卻沒有輪到它走
chess-repair-fields = FEN 缺少的部分已依「w - - 0 1」補上
chess-repair-castling = FEN 中沒有國王和城堡可用的易位權已去掉
chess-repair-en-passant = FEN 中的過路兵格已去掉，因為沒有兵剛經過那裡
chess-repair-move-zero = FEN 中的第 0 回合已當作第 1 回合
chess-repair-chess960 = FEN 中的易位權只適用於 Chess960，因此依 Chess960 處理
chess-repair-operations = 局面之後的 EPD 操作碼已略過

## PGN and perft

chess-null-move = { $file } 含有空著，因此從最後一個空著之後的局面開始
chess-pgn-plies = { $plies } 步
chess-pgn-move = 無法走「{ $text }」：{ $cause }
chess-pgn-too-long = 這一局超過了 { $most } MiB 的上限
chess-pgn-too-deep = 變著的巢狀層數超過了 { $most } 層的上限
chess-pgn-no-game = 這裡沒有 PGN 棋譜
chess-pgn-stray = 已略過「{ $text }」
chess-pgn-quotes = 標籤 { $name } 的引號有誤
chess-pgn-open-comment = 註解缺少右大括號
chess-pgn-encoding = 文字不是 UTF-8 或 Latin-1，編碼是推測的；如有亂碼，請用 --encoding 指明
chess-pgn-open-variation = 變著缺少右括號
chess-pgn-misplaced = 已略過出現在第一步之前的變著
chess-pgn-variant = 變體「{ $name }」已當作標準西洋棋讀取
chess-pgn-other-rules = 變體「{ $name }」的規則不同；只能讀取標準西洋棋和 Chess960
chess-pgn-letters = 無法走「{ $text }」：棋子字母不是英文的；請用 --pieces 指明，例如德文是 KDTLS，法文是 RDTFC
chess-pgn-pawn = 「{ $text }」已當作兵的著法讀取；如果 P 像荷蘭文那樣表示騎士，請用 --pieces KDTLP
chess-pgn-two-results = Result 標籤寫的是 { $tag }，著法結尾卻是 { $last }
chess-pgn-wrong-result = 結果寫的是 { $given }，但依最後的局面應為 { $due }
chess-pgn-repeated = 標籤 { $name } 有兩個值，以第一個為準
chess-pgn-more-warnings = 這一局其餘的警告不再列出
chess-perft = 深度 { $depth } 的節點數：{ $nodes }
