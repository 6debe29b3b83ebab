sevens-title = 排七接龙
sevens-ask-players = 请输入最多四个名字，用逗号隔开，例如“小明,小红”；其余座位由电脑来坐。直接按回车则是你和三个电脑玩。
sevens-help =
    轮到你时：
      黑桃7 或 7s           打出这张牌；无牌可出时就是盖掉它
      7                     只有一张 7 能用时，不必写花色
      回车                  在终端里，只有一种选择时直接照做
      出 黑桃7、盖 黑桃7    完整的写法（play S7、cover S7）
      过 pass               过牌玩法里，无牌可出时用
      分数 scores           查看多局比赛的计分表
    一张牌由花色（黑桃 S、红桃 H、方块 D、梅花 C）和点数（A、2 到 10、J、Q、K）
    组成，先后不限。牌桌上的 _ 是接下来能接的位置，手牌中能出的牌标有 [方括号]。
sevens-rules =
    整副牌全部发完，持有黑桃7的人先出这张牌。

    轮到你时，可以出任何一张 7，也可以紧挨着桌上同花色的牌往上或往下接。
    每种花色都从 7 开始，往下接到 A，往上接到 K。有牌可出就必须出。

    无牌可出时要盖牌（扣牌）：把一张牌面朝下盖住，不让别人看见。盖掉的牌不能再出，
    同花色排在它后面的牌也就永远接不上了。
    所有人的手牌都用完后，计算各自盖牌的点数，A 算 1 点，K 算 13 点。
    点数最少的人获胜，同分则并列。

    过牌玩法（--rules fan-tan）不盖牌，无牌可出就过。最先出完的人获胜，
    其他人计算手上剩余的点数。

    多局比赛（--deals N）中，总分最低的人获胜。

## Cards and actions, as they are typed

sevens-suit-S = 黑桃
sevens-suit-H = 红桃
sevens-suit-D = 方块
sevens-suit-C = 梅花
sevens-action-play = 出{ $card }
sevens-action-cover = 盖{ $card }
sevens-action-pass = 过
sevens-concealed = 盖牌

## The picture

sevens-table = 牌桌
sevens-table-of-match = 牌桌：第 { $deal } 局，共 { $deals } 局
sevens-new = （* 刚出的）
sevens-in-hand = 手牌
sevens-covered = 盖牌
sevens-left-in-hand = 剩余手牌
sevens-points = 点数
sevens-total = 总分
sevens-hand = { $name } 的手牌：{ $cards }
sevens-own-covered = 已盖 { $points } 点：{ $cards }
sevens-do-play = 请输入方括号中的一张牌，例如{ $card }。
sevens-do-cover = 无牌可出，请输入要盖的牌，例如{ $card }。
sevens-do-pass = 无牌可出，请输入“过”。
sevens-enter-plays = 只有一张牌能出，按回车出{ $card }。
sevens-enter-covers = 无牌可出，按回车盖掉最后一张{ $card }。
sevens-enter-passes = 无牌可出，按回车跳过。

## Play

sevens-plays = { $name } 出 { $card }。
sevens-covers = { $name } 盖了一张牌。
sevens-passes = { $name } 过。
sevens-deal-ends = 第 { $deal } 局结束。
sevens-no-scores = 还没有打完任何一局。
sevens-ending-lowest_total = 点数最少

## Hints

sevens-hint = { $action }：{ $why }。预计本局 { $points } 点，胜率 { $chance }。
sevens-hint-play = 出 { $card }
sevens-hint-cover = 盖 { $card }
sevens-hint-pass = 过
sevens-why-forced = 你没有别的选择
sevens-why-clears-way = 可以给你的 { $cards } 开路
sevens-why-holds-back = 这样能留住 { $card }，卡住别人的 { $cards }
sevens-why-opens-nothing = 不会给别人开路
sevens-why-already-blocked = 它已被你盖掉的牌挡住，反正出不了
sevens-why-blocks-others = 不会挡住自己的牌，还能挡住别人的 { $cards }
sevens-why-costs-only-itself = 不会挡住自己的牌
sevens-why-plays-out-best = 推演各种可能的牌局，这样的结果最好
sevens-fault-blocks-own = 盖 { $card } 会挡住自己的 { $cards }
sevens-fault-keeps-lost = { $card } 还有机会出，{ $lost } 却早已被自己挡住
sevens-fault-costs-more = 盖 { $card } 比盖 { $cheaper } 多算点数
sevens-fault-spares-rivals = 盖 { $better } 本可以挡住别人的 { $cards }
sevens-fault-opens = 出 { $card } 只是给别人的 { $cards } 开路，自己却接不上
sevens-fault-waiting = 出 { $better } 本可以给自己的 { $cards } 开路

## Refusals

sevens-unreadable = 这不是一张牌，也不是命令。牌的写法如：黑桃7、7s、H10。
sevens-which-suit = 是 { $cards }？请加上花色。
sevens-no-card-of-rank = 你手上没有现在能用的 { $rank }。
sevens-not-your-turn = 还没轮到你。
sevens-not-in-hand = 你手上没有 { $card }。
sevens-must-open = 每局必须先出黑桃7。
sevens-not-playable = 牌桌上还没有 { $after }，不能出 { $card }。
sevens-must-play = 有牌就必须出：你可以出 { $cards }。
sevens-must-cover = 这种玩法不能过，无牌可出就要盖牌。
sevens-must-pass = 过牌玩法不盖牌，无牌可出就过。

## The command line

sevens-players = 排七需要 4 位玩家（过牌玩法 --rules fan-tan 可以 3 到 8 位），不能是 { $players } 位
sevens-deals = 一场比赛可以有 1 到 1000 局，不能是 { $deals } 局
sevens-deal-not-a-card = --deal 中的“{ $word }”不是一张牌；牌的写法如 S7、10h、黑桃7
sevens-deal-count = --deal 需要 3 到 8 手牌，用 / 分隔，现在有 { $hands } 手
sevens-deal-twice = --deal 中 { $card } 出现了两次
sevens-deal-missing = --deal 中缺少 { $cards }
sevens-deal-uneven = --deal 发牌不均：第 { $hand } 手有 { $cards } 张
sevens-deal-seats = --deal 有 { $hands } 手牌，但 --seats 是 { $players }
