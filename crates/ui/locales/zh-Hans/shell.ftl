## Everywhere

list-separator = 、
list-either = { $items } 或 { $last }
error = 错误：{ $message }
warning = 警告：{ $message }
player = 玩家
bot = 电脑
who-plays = 谁来玩？

## At the prompt

welcome = { $title }，种子 { $seed }。随时可以输入“帮助”或“规则”。
help =
    随时可用的命令（中英文均可）：
      规则 rules      游戏怎么玩            显示 show       重画局面
      选项 moves      现在能做什么          提示 hint       请电脑支招
      撤销 undo       收回你的上一步        历史 history    每个人做过什么
      保存 save 文件  把这一局存入文件      退出 quit       离开游戏
      复盘 review     看看哪里走错了        再来 again      开始下一局
you-can = 你可以输入：{ $actions }
try-moves = 输入“选项”查看现在能做什么，或输入“帮助”。
try-help = 输入“帮助”查看能做什么。
did-you-mean = 没有这个命令。你是想输入 { $command } 吗？
too-long = 这一行超过了 64 KiB 的上限。
name-needed = 请先写上自己的名字，例如“{ $name } 3*8*1*1”。
in-step = 这一行的第 { $number } 步不行，所以一步也没有走。{ $cause }
bad-wait = 请写明等待多少毫秒，例如“wait 500”。
undone = 已撤销 { $name } 的上一步。
nothing-to-undo = 还没有可以撤销的一步。
history-of = { $name }：{ $actions }
nothing-yet = 无
hand-over = 请把键盘交给 { $name }，然后按回车。
press-enter = 按回车退出。

## The end of a game

game-over = 游戏已经结束。
after-the-end = 输入“复盘”回顾这一局，“再来”开始下一局，“退出”离开。
winner = { $name } 获胜。
winners = { $names } 并列获胜。
no-winner = 无人获胜。
lost-on-time = { $name } 超时，{ $winner } 获胜。
drawn-on-time = { $name } 超时，但对方已无法取胜，和棋。
clock-only-in-play = --clock 只用于对局；其他命令请用 --movetime 限制引擎的用时
forfeits = { $name } 被判负：{ $cause }。
forfeits-with-detail = { $name } 被判负：{ $cause }（{ $detail }）。
forfeit-missing = 程序无法启动
forfeit-late = 没有按时回答
forfeit-silent = 没有回答就退出了
forfeit-flooded = 输出的内容太多
forfeit-illegal = 回答不合规则

## The command line

flag-before-command = 请把 --{ $flag } 写在“{ $command }”之后
people = 一局游戏不能有 { $count } 位玩家
unknown-seat = 无法识别座位“{ $seat }”；请使用名字、bot:random、bot:greedy、bot:search[:节点数]、bot:mcts[:次数]（至多一百万次）、exec:命令、uci:命令 或 gtp:命令
bad-command = “{ $seat }”缺少命令，或引号没有闭合
no-such-player = 这个游戏不支持 { $seat }
too-many-players = --players 给出了 { $given } 位玩家，但这局只有 { $seats } 个座位
level-unused = 没有座位是 bot:search，--level 或 --elo 不起作用
name-outsiders = 存档里有玩家“{ $seat }”；存档不会启动任何程序，请用 --players 重新指定座位
bad-opening = 无法从该文件继续：规则不允许“{ $action }”
opening-ended = 无法从该文件继续：按规则，对局在“{ $action }”之前已经结束
no-people = 模拟中不能有“{ $name }”这样的真人玩家；请使用 bot:random 或其他程序
no-seed = 无法生成新种子（{ $cause }）；请用 --seed 指定

## Files

cannot-read = 无法读取 { $file }：{ $cause }
cannot-write = 无法写入 { $file }：{ $cause }
cannot-print = 无法输出：{ $cause }
cause-missing = 文件或文件夹不存在
cause-denied = 没有权限，或该位置只读
cause-full = 磁盘已满
cause-folder = 这是一个文件夹
file-exists = { $file } 已经存在；请换一个名字，或加上 --force 来覆盖
no-home = 找不到用来保存游戏的主目录
in-file = { $file }：{ $cause }
first-game-only = { $file } 里不止一局，将接着第一局下
at-line = { $file } 第 { $line } 行：{ $cause }

## Saved games

saved = 已保存到 { $file }。
cannot-export = 这个游戏不能存为 { $format }。请用“保存 game.jsonl”。
file-needed = 请写明文件名，例如“保存 game.jsonl”。
save-foreign = --save 只保存 Parlor 自己的存档，例如 game.jsonl；要导出棋谱，请在对局中输入“保存 { $file }”
in-use = { $file } 正被另一个程序使用
not-saving = 本局不再自动保存：{ $cause }
nothing-to-resume = 没有未完成的游戏可以继续
how-to-resume = 游戏已保存。继续请运行：{ $line }
how-to-replay =
    回看本局请运行：
    { $line }
record-torn = { $file } 第 { $line } 行不完整，已略去
record-empty = 文件是空的
record-too-long = 这一行超过了 1 MiB 的上限（首行为 8 MiB）
record-not-utf8 = 文本不是 UTF-8 编码；请另存为 UTF-8
record-header = 这不是存档的首行（加上 --lang en 可查看细节）
record-foreign = 这不是 Parlor 自己的存档；要从这种棋谱接着下，请使用 { $line } FILE
record-newer = 格式 { $format } 来自更新版本的 Parlor；请升级后再打开
other-game = 它属于另一个游戏：{ $game }
record-config = 其中的设置无法使用（加上 --lang en 可查看细节）
record-players = 玩家与座位的数目不符
record-damaged = 这一行已损坏，既不是动作，也不是撤销或判负的记录
record-refused = 游戏在此处不允许这一步（加上 --lang en 可查看细节）
replay-welcome = { $title }，种子 { $seed }，共 { $actions } 步。
unfinished = 这一局还没有结束。

## Simulation

run-heading =
    { $title }，种子 { $seed }，{ $first ->
        [0] 共 { $games } 局。
       *[other] 从第 { $first } 局起共 { $games } 局。
    }
run-player = 玩家
run-wins = 胜率
run-interval = 95% 置信区间
run-exact = 精确值
run-mean-score = 平均得分
run-forfeits = 玩家 { $name } 被判负 { $games } 局
run-endings = 结局：{ $endings }
run-length = 每局平均 { $mean } 步
run-length-exact = 每局平均 { $mean } 步（精确值 { $exact }）
run-lengths = 每局步数的分布
run-scores = 各座位得分的分布
run-digest = 校验值 { $digest }
ending-forfeit = 判负
in-game = 第 { $index } 局：{ $what }
took = 用时 { $seconds } 秒。
merge-different = 这些结果不属于同一次模拟：它们的“{ $setting }”不同
file-is-input = { $file } 是输入文件之一，不能覆盖，请另选一个文件名
file-changed = { $file } 已被其他程序改动或删除，最后一步没有存入
file-foreign = { $file } 是 { $format } 文件，不是文本；请先解压或导出（.gz、.zst 和只含一个文件的 .zip 可以直接读取）
cause-cut-short = 文件不完整
cause-too-large = 超出了文件大小的上限
cause-expands = 解压后超过原大小的 200 倍，请先自行解压
encoding-bad-bytes = 有些字节无法解码，已被替换；请用 --encoding 指定正确的编码
encoding-guessed = { $file } 不是 UTF-8，已按 { $encoding } 读取；如有乱码，请用 --encoding 指定编码
games-total = 共读取 { $games } 局，其中 { $bad } 局有错误。
games-left-out = 有 { $bad } 局因为有错误而没有输出
output-kept = 这次运行没有完全成功，{ $file } 保持原样；要得到没有问题的部分，请写入新文件
cannot-seat = { $seat } 无法入座：{ $cause }
thinking = { $name } 正在思考……
level-is =
    { $bots ->
       *[other] 电脑的难度是 { $level } 级（共 8 级）。
    }
rating-is =
    { $bots ->
       *[other] 电脑的等级分约为 { $rating }。
    }
level-and-rating-are =
    { $bots ->
       *[other] 电脑的难度是 { $level } 级（共 8 级），等级分约为 { $rating }。
    }
level-can-change = { $level }输入“难度”和一个数字可以调整。
bad-level = 难度是 1 到 8 的整数，例如“难度 3”。
no-level = 这一局没有可以调整难度的电脑。
bad-seed = 请只输入“再来”，或加上种子，例如“再来 7”。
next-record = 这一局保存在 { $file }。
nothing-played = 还没有保存过对局；请先在终端里玩一局，或指定一个文件
no-such-game = 没有名为 { $number } 的文件，也没有这个编号的对局；用“{ $command } games”查看列表
resume-compressed = { $file } 是压缩文件，无法在其中续写对局；请先解压
file-named-compressed = { $file } 不会被压缩，请去掉文件名里的 .gz 或 .zst
level-after-the-end = 这一局已经结束。请先输入“再来”，再调整难度。
