sevens-title = 排七
sevens-ask-players = 請輸入最多四個名字，用逗號隔開，例如「小明,小紅」；其餘座位由電腦來坐。直接按 Enter 則是你和三個電腦玩。
sevens-help =
    輪到你時：
      黑桃7 或 7s           打出這張牌；無牌可出時就是蓋掉它
      7                     只有一張 7 能用時，不必寫花色
      Enter                 在終端機裡，只有一種選擇時直接照做
      出 黑桃7、蓋 黑桃7    完整的寫法（play S7、cover S7）
      過 pass               過牌玩法裡，無牌可出時用
      分數 scores           查看多局比賽的計分表
    一張牌由花色（黑桃 S、紅心 H、方塊 D、梅花 C）和點數（A、2 到 10、J、Q、K）
    組成，先後不拘。牌桌上的 _ 是接下來能接的位置，手牌中能出的牌標有 [方括號]。
sevens-rules =
    整副牌全部發完，持有黑桃7的人先出這張牌。

    輪到你時，可以出任何一張 7，也可以緊鄰桌上同花色的牌往上或往下接。
    每種花色都從 7 開始，往下接到 A，往上接到 K。有牌可出就必須出。

    無牌可出時要蓋牌：把一張牌面朝下蓋住，不讓別人看見。蓋掉的牌不能再出，
    同花色排在它後面的牌也就永遠接不上了。
    所有人的手牌都用完後，計算各自蓋牌的點數，A 算 1 點，K 算 13 點。
    點數最少的人獲勝，同分則並列。

    過牌玩法（--rules fan-tan）不蓋牌，無牌可出就過。最先出完的人獲勝，
    其他人計算手上剩餘的點數。

    多局比賽（--deals N）中，總分最低的人獲勝。

## Cards and actions, as they are typed

sevens-suit-S = 黑桃
sevens-suit-H = 紅心
sevens-suit-D = 方塊
sevens-suit-C = 梅花
sevens-action-play = 出{ $card }
sevens-action-cover = 蓋{ $card }
sevens-action-pass = 過
sevens-concealed = 蓋牌

## The picture

sevens-table = 牌桌
sevens-table-of-match = 牌桌：第 { $deal } 局，共 { $deals } 局
sevens-new = （* 剛出的）
sevens-in-hand = 手牌
sevens-covered = 蓋牌
sevens-left-in-hand = 剩餘手牌
sevens-points = 點數
sevens-total = 總分
sevens-hand = { $name } 的手牌：{ $cards }
sevens-own-covered = 已蓋 { $points } 點：{ $cards }
sevens-do-play = 請輸入方括號中的一張牌，例如{ $card }。
sevens-do-cover = 無牌可出，請輸入要蓋的牌，例如{ $card }。
sevens-do-pass = 無牌可出，請輸入「過」。
sevens-enter-plays = 只有一張牌能出，按 Enter 出{ $card }。
sevens-enter-covers = 無牌可出，按 Enter 蓋掉最後一張{ $card }。
sevens-enter-passes = 無牌可出，按 Enter 跳過。

## Play

sevens-plays = { $name } 出 { $card }。
sevens-covers = { $name } 蓋了一張牌。
sevens-passes = { $name } 過。
sevens-deal-ends = 第 { $deal } 局結束。
sevens-no-scores = 還沒有打完任何一局。
sevens-ending-lowest_total = 點數最少

## Hints

sevens-hint = { $action }：{ $why }。預計本局 { $points } 點，勝率 { $chance }。
sevens-hint-play = 出 { $card }
sevens-hint-cover = 蓋 { $card }
sevens-hint-pass = 過
sevens-why-forced = 你沒有別的選擇
sevens-why-clears-way = 可以替你的 { $cards } 開路
sevens-why-holds-back = 這樣能留住 { $card }，卡住別人的 { $cards }
sevens-why-opens-nothing = 不會替別人開路
sevens-why-already-blocked = 它已被你蓋掉的牌擋住，反正出不了
sevens-why-blocks-others = 不會擋住自己的牌，還能擋住別人的 { $cards }
sevens-why-costs-only-itself = 不會擋住自己的牌
sevens-why-plays-out-best = 推演各種可能的牌局，這樣的結果最好
sevens-fault-blocks-own = 蓋 { $card } 會擋住自己的 { $cards }
sevens-fault-keeps-lost = { $card } 還有機會出，{ $lost } 卻早已被自己擋住
sevens-fault-costs-more = 蓋 { $card } 比蓋 { $cheaper } 多算點數
sevens-fault-spares-rivals = 蓋 { $better } 本來可以擋住別人的 { $cards }
sevens-fault-opens = 出 { $card } 只是替別人的 { $cards } 開路，自己卻接不上
sevens-fault-waiting = 出 { $better } 本來可以替自己的 { $cards } 開路

## Refusals

sevens-unreadable = 這不是一張牌，也不是指令。牌的寫法如：黑桃7、7s、H10。
sevens-which-suit = 是 { $cards }？請加上花色。
sevens-no-card-of-rank = 你手上沒有現在能用的 { $rank }。
sevens-not-your-turn = 還沒輪到你。
sevens-not-in-hand = 你手上沒有 { $card }。
sevens-must-open = 每局必須先出黑桃7。
sevens-not-playable = 牌桌上還沒有 { $after }，不能出 { $card }。
sevens-must-play = 有牌就必須出：你可以出 { $cards }。
sevens-must-cover = 這種玩法不能過，無牌可出就要蓋牌。
sevens-must-pass = 過牌玩法不蓋牌，無牌可出就過。

## The command line

sevens-players = 排七需要 4 位玩家（過牌玩法 --rules fan-tan 可以 3 到 8 位），不能是 { $players } 位
sevens-deals = 一場比賽可以有 1 到 1000 局，不能是 { $deals } 局
sevens-deal-not-a-card = --deal 中的「{ $word }」不是一張牌；牌的寫法如 S7、10h、黑桃7
sevens-deal-count = --deal 需要 3 到 8 手牌，以 / 分隔，現在有 { $hands } 手
sevens-deal-twice = --deal 中 { $card } 出現了兩次
sevens-deal-missing = --deal 中缺少 { $cards }
sevens-deal-uneven = --deal 發牌不均：第 { $hand } 手有 { $cards } 張
sevens-deal-seats = --deal 有 { $hands } 手牌，但 --seats 是 { $players }
