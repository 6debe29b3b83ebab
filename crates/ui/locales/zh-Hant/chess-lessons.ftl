# The words of the lessons in lessons/chess.pgn: a title, a text, and a task for each position.

chess-lesson-rook = 棋盤和城堡
chess-lesson-rook-text = 每個格子都有名字：先看下面的字母，再看旁邊的數字。城堡橫著走或豎著走，想走多遠都可以，但不能跳過別的棋子。走到對方棋子所在的格子，就把它吃掉了。
chess-lesson-rook-1 = 你是白方。把城堡從 d2 走到 d7：輸入 d2 d7，再按 Enter 鍵。
chess-lesson-rook-2 = 你的城堡在 f4。吃掉 a4 的黑兵。
chess-lesson-rook-3 = 用城堡吃掉兩個兵，每步吃一個。
chess-lesson-rook-4 = 用兩步把城堡從 a1 走到 c6。它不能跳過你自己的兵。

chess-lesson-bishop = 主教
chess-lesson-bishop-text = 主教斜著走，想走多遠都可以，但不能跳過別的棋子。它永遠只走同一種顏色的格子。
chess-lesson-bishop-1 = 把主教從 c1 走到 g5。也可以直接輸入：主教到g5。
chess-lesson-bishop-2 = e4 的主教只能吃到其中一個兵。吃掉它。
chess-lesson-bishop-3 = 用主教吃掉兩個兵，每步吃一個。

chess-lesson-queen = 皇后
chess-lesson-queen-text = 皇后是最厲害的棋子。它既能像城堡一樣直著走，也能像主教一樣斜著走，想走多遠都可以。
chess-lesson-queen-1 = 把皇后從 d1 走到 d6。
chess-lesson-queen-2 = e3 的皇后只能吃到其中一個兵。吃掉它。
chess-lesson-queen-3 = 吃掉三個兵，每步吃一個。

chess-lesson-king = 國王
chess-lesson-king-text = 國王每次只走一格，橫、豎、斜都可以。國王是你必須保護好的棋子，所以它不能走到會被對方吃掉的格子。
chess-lesson-king-1 = 把國王從 e4 走到 d5。
chess-lesson-king-2 = 黑色城堡靠得太近了。用國王吃掉它。
chess-lesson-king-3 = 黑色城堡保護著一個兵。吃掉另一個。

chess-lesson-knight = 騎士
chess-lesson-knight-text = 騎士走 L 形：先直著走兩格，再往旁邊走一格。只有騎士能跳過別的棋子。
chess-lesson-knight-1 = 一盤棋開始時就是這樣。把騎士從 g1 跳到 f3。
chess-lesson-knight-2 = d4 的騎士只能吃到其中一個兵。吃掉它。
chess-lesson-knight-3 = 用騎士吃掉兩個兵，每步吃一個。
chess-lesson-knight-4 = 用兩步把騎士從 g1 跳到 e5。

chess-lesson-pawn = 兵
chess-lesson-pawn-text = 兵每次向前走一格，不能後退。它走第一步時可以走兩格。兵吃子的方法不一樣：要向斜前方吃一格。
chess-lesson-pawn-1 = 把 e2 的兵向前走兩格。
chess-lesson-pawn-2 = 這個兵已經走過了。再走一步，能走多遠就走多遠。
chess-lesson-pawn-3 = 用你的兵吃掉一個黑子。

chess-lesson-check = 將軍
chess-lesson-check-text = 棋子攻擊對方的國王，叫做「將軍」。國王是不能被吃掉的：被將軍的一方必須馬上解圍。
chess-lesson-check-1 = 將軍：走你的城堡，讓它攻擊 e8 的黑方國王。
chess-lesson-check-2 = 用主教將軍。
chess-lesson-check-3 = 用騎士將軍。

chess-lesson-escape = 應將
chess-lesson-escape-text = 被將軍時有三種辦法：把國王走開，用別的棋子擋住，或者吃掉將軍的棋子。
chess-lesson-escape-1 = e8 的城堡在將軍。把你的國王走開。
chess-lesson-escape-2 = 你的國王無路可走。用主教擋住。
chess-lesson-escape-3 = 騎士的將軍是擋不住的。吃掉它。

chess-lesson-mate = 將死
chess-lesson-mate-text = 國王被將軍，又沒有任何辦法解圍，就是「將死」。將死對方的國王，你就贏了。
chess-lesson-mate-1 = 黑方的國王被自己的兵堵住了。用城堡將死它。
chess-lesson-mate-2 = 一個城堡把黑方的國王關在最上面一排。用另一個城堡將死它。
chess-lesson-mate-3 = 你的皇后和主教瞄準了同一個兵。將死對方。
chess-lesson-mate-4 = 用騎士將死對方。

chess-lesson-castling = 王車易位
chess-lesson-castling-text = 王車易位：國王朝城堡走兩格，城堡再跳到國王的另一邊。國王和這個城堡都不能動過，中間也不能有棋子。國王正被將軍，或者經過、到達的格子受到攻擊時，不能易位。
chess-lesson-castling-1 = 把國王藏到安全的地方：輸入「王車易位」。
chess-lesson-castling-2 = 向左邊易位：把國王從 e1 走到 c1。
chess-lesson-castling-3 = 黑色主教讓你不能向其中一邊易位。向另一邊易位：把國王走到 c1 或 g1。

chess-lesson-promotion = 升變
chess-lesson-promotion-text = 兵走到棋盤最遠的一排，就要變成皇后、城堡、主教或騎士，這叫「升變」。變成什麼由你選，通常都選皇后。
chess-lesson-promotion-1 = 把兵變成皇后：輸入 e7 e8 皇后。
chess-lesson-promotion-2 = 一步棋裡吃掉城堡，同時變成皇后。
chess-lesson-promotion-3 = 這一次，變成別的棋子比變皇后更好。把兵走到 f8，將死對方。

chess-lesson-en-passant = 吃過路兵
chess-lesson-en-passant-text = 對方的兵一次走了兩格，正好停在你的兵旁邊時，你可以當它只走了一格，斜著把它吃掉。這叫「吃過路兵」，只能緊接著的下一步吃。
chess-lesson-en-passant-1 = 黑兵剛從 d7 走到 d5。吃掉它：把你的兵從 e5 走到 d6。
chess-lesson-en-passant-2 = 黑方剛把兵從 b7 走到 b5。吃掉這個過路兵。

chess-lesson-stalemate = 逼和
chess-lesson-stalemate-text = 輪到一方走棋，他沒有被將軍，卻一步也走不了，就是「逼和」。這盤棋算和棋，誰也沒贏。大占上風的時候要特別小心！
chess-lesson-stalemate-1 = 輪到你走。被將死了就輸入 1，是逼和就輸入 2，還能走棋就輸入 3。
chess-lesson-stalemate-2 = 這個呢？將死輸入 1，逼和輸入 2，還能走棋輸入 3。
chess-lesson-stalemate-3 = 看看你所有的棋子。將死輸入 1，逼和輸入 2，還能走棋輸入 3。
chess-lesson-stalemate-4 = 將死對方，小心別走成逼和。

chess-lesson-values = 棋子的價值
chess-lesson-values-text = 兵值 1 分，騎士 3 分，主教 3 分，城堡 5 分，皇后 9 分。換子時要儘量多得少失。吃子之前，先看看它有沒有保護。
chess-lesson-values-1 = 你的城堡、騎士和兵一共值幾分？輸入數字。
chess-lesson-values-2 = 你的騎士能吃到三個棋子。吃掉最值錢的那個。
chess-lesson-values-3 = 你的皇后能吃城堡，也能吃騎士，但其中一個有保護。吃掉安全的那個。

chess-lesson-fork = 捉雙
chess-lesson-fork-text = 一個棋子同時攻擊兩個目標，叫做「捉雙」。對方只能救一個，你就能吃掉另一個。
chess-lesson-fork-1 = 用騎士同時攻擊國王和城堡，再吃掉城堡。
chess-lesson-fork-2 = 兵也能捉雙。同時攻擊國王和城堡，再吃掉城堡。
chess-lesson-fork-3 = 用皇后將軍，同時攻擊城堡，再吃掉城堡。

chess-lesson-pin = 牽制
chess-lesson-pin-text = 一個棋子擋在自己的國王和你的棋子之間，它就被「牽制」了。它不能讓開，所以逃不掉。
chess-lesson-pin-1 = 用城堡牽制黑方的皇后。
chess-lesson-pin-2 = 用主教牽制黑方的皇后。你的兵會保護主教。
chess-lesson-pin-3 = 黑色騎士被牽制住了。用兵攻擊它。

chess-lesson-skewer = 串擊和閃將
chess-lesson-skewer-text = 串擊：你先將軍，對方的國王一讓開，你就吃掉它後面的棋子。閃將：一個棋子閃開，讓它後面的棋子將軍。
chess-lesson-skewer-1 = 用城堡串擊國王和皇后，再吃掉皇后。
chess-lesson-skewer-2 = 用主教串擊國王和城堡，再吃掉城堡。
chess-lesson-skewer-3 = 跳騎士攻擊皇后，同時讓城堡將軍。

chess-lesson-queen-mate = 用皇后將死
chess-lesson-queen-mate-text = 讓皇后一直和對方的國王相隔騎士走一步的距離，就能把它趕到邊上。給它留兩個格子，再把自己的國王走近，然後將死它。
chess-lesson-queen-mate-1 = 這就是最後要走成的樣子。將死對方。
chess-lesson-queen-mate-2 = 先把國王走近一步，再將死對方。
chess-lesson-queen-mate-3 = 現在和電腦從頭走一遍。想不出來就輸入「提示」，走錯了可以輸入「復原」。

chess-lesson-rook-mate = 用城堡將死
chess-lesson-rook-mate-text = 用城堡攔住對方的國王，再把自己的國王走近。兩個國王面對面時用城堡將軍，它就得後退一排。退到最後一排，就被將死了。
chess-lesson-rook-mate-1 = 兩個國王正面對面。將死對方。
chess-lesson-rook-mate-2 = 走一步國王，讓黑方的國王只能走到它的對面，再將死對方。
chess-lesson-rook-mate-3 = 現在和電腦從頭走一遍。想不出來就輸入「提示」，走錯了可以輸入「復原」。

chess-lesson-game = 第一盤棋
chess-lesson-game-text = 先走中間的兵，再出騎士和主教，然後王車易位。每走一步之前，先看看對方在攻擊什麼。
chess-lesson-game-1 = 和最低難度的電腦下一整盤棋。輸入「提示」可以得到建議，輸入「走法 g1」可以看 g1 的棋子能走到哪裡。
