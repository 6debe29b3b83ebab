usage-usage = 用法：
usage-commands = 命令
usage-options = 选项
usage-arguments = 参数
usage-everywhere = 通用选项
usage-examples = 示例：
usage-values = （可选 { $values }）
usage-default = （默认 { $value }）
usage-any-options = [选项]
usage-any-command = [命令]
usage-more = 查看全部命令和选项：{ $command } --help
usage-unknown = 没有“{ $word }”这个选项或命令
usage-no-value = { $flag } 缺少取值
usage-bad-value = { $flag } 不能取“{ $value }”
usage-conflict = { $flag } 不能与 { $other } 同时使用
usage-missing = 缺少 { $flag }
usage-unreadable = 无法理解这行命令
usage-meant = 你是想输入 { $word } 吗？
usage-files =
    { $format ->
        [pgn] 存档或 PGN 文件
        [sgf] 存档或 SGF 文件
       *[none] 存档
    }

## Every game

usage--help = 显示帮助
usage--version = 显示版本
usage--json = 输出 JSON，每行一个值
usage--lang = 语言：en、zh-Hans 或 zh-Hant（默认跟随系统）
usage--color = 何时使用颜色；auto 会参考 NO_COLOR
usage--ascii = 只用 ASCII 字符绘图
usage--seed = 固定随机种子（默认生成并显示一个新的）
usage--players = 真人数目，或依次列出座位。座位可以是名字、bot、{ $seats }
usage--level = 电脑的难度，1 到 8
usage--elo = 电脑的等级分，用来代替难度
usage--timeout = 外部程序回答的时限
usage--movetime = 外部引擎每步思考的时间
usage--clock = 每方用时：分钟数+每步加秒（5+3），或读秒（10+5x30）
usage--save = 边玩边写入 FILE
usage--resume = 继续 FILE 里的一局，或上一局未完成的
usage--force = 允许覆盖已有的文件
usage--games = 模拟多少局
usage--rotate = 每局把玩家轮换一个座位
usage--resign-score = 双方引擎都认为一方领先至少 CP 厘兵时，判该方获胜
usage--resign-moves = 双方须连续这么多回合如此认为
usage--draw-score = 双方引擎都认为差距在 CP 厘兵以内时，判为和棋
usage--draw-moves = 双方须连续这么多回合如此认为
usage--draw-after = 走满这么多回合后才按分数判和
usage--max-moves = 走满 N 回合仍未结束就判为和棋
usage--no-coach = 关闭续下对局的教练
usage--threads = 线程数，不影响结果（默认每核一个）
usage--first-game = 从第 K 局开始，只模拟其中一段
usage--csv = 每局一行，写入 FILE；若它恰好写到 --first-game 之前，则接着写
usage--records = 把每局的存档写入 DIR
usage-help--about = 显示帮助，或某个命令的帮助
usage-play--about = 开始游戏（默认）
usage-replay--about = 逐步查看一局，可以随时接手
usage-replay--file = { usage-files }，或 games 列表中的编号；- 表示标准输入
usage-review--about = 复盘：找出一局中的失误和更好的下法
usage-review--file = { usage-files }，或 games 列表中的编号；- 表示标准输入（默认是上一局）
usage-review--level = 每一步分析的深度，1 到 8
usage-practice--level = 每一步分析的深度，1 到 8
usage-review--output = 把评注连同棋谱写成 SGF
usage-review--html = 把复盘写成可用浏览器打开的网页
usage-simulate--about = 让电脑反复对局，并统计结果
usage-compare--about = 用配对对局比较哪个电脑更强
usage-compare--players = 要比较的玩家：{ $seats }
usage-compare--pairs = 下多少组，每组两局（默认 500；有 --sprt 时最多一百万）
usage-compare--sprt = 一旦能断定第一位玩家的优势是 LOW 还是 HIGH 就停止；两人游戏以逻辑斯蒂 Elo 计，其他以百分点计
usage-compare--others = 三人以上的游戏中由谁坐其余座位（默认同 simulate）
usage-compare--first-pair = 从第 K 组开始，只跑其中一段
usage-compare--resume = 从同一次比较的 JSON 结果接着跑
usage--openings = 从 SGF 文件 FILE 取开局
usage--opening-plies = 每局先按种子随机走 N 步，或只取文件中每个开局的前 N 步
usage--seats = 座位数（适用于人数可变的游戏）
usage-merge--games = 总共应有多少局或多少组，以便发现缺了第一段或最后一段
usage-merge--first-game = 与 --games 合用：从第几局或第几组开始（默认 0）
usage-merge--about = 合并多次模拟的 JSON 结果
usage-merge--files = simulate --json 或 compare --json 的输出，每个文件可有多份；- 表示标准输入
usage-completions--about = 输出 shell 补全脚本
usage-completions--shell = 哪一种 shell

## Beetle

usage-beetle--about = 甲虫骰子：掷骰子一笔一笔画甲虫，先画完的获胜
usage-beetle--own-dice = 用真的骰子，自己输入点数
usage-odds--about = 精确计算每个座位的胜率和一局的长度
usage-odds--players = 玩家人数，都从头画起
usage-odds--beetles = 局面：每只甲虫已掷中的点数，用 / 分隔，从轮到的玩家写起

## Pac-Man

usage-pacman-game--about = 带血条的吃豆人：在终端里实时操作，否则一行一步
usage-pacman-game--preset = 难度：简单、普通、困难或无尽；下列默认值是普通难度的
usage-pacman-game--first-level = 从第几关开始（默认 1）
usage-pacman-game--maze = 只玩这个迷宫；给出多个就是多关
usage-pacman-game--damage = 被幽灵碰到损失的血量（默认 25）
usage-pacman-game--heal = 水果恢复的血量（默认 25）
usage-pacman-game--fright = 大力丸让幽灵受惊多少拍（默认 48）
usage-pacman-game--cage = 被吃掉的幽灵关多少拍（默认 32）
usage-pacman-game--max-ticks = 超过这么多拍即告失败（默认 20000）
usage-pacman-game--lines = 即使在终端里也逐行进行
usage-pacman-game--speed = 实时模式每秒的拍数
usage-pacman-game--mute = 开始时静音
usage-maze--about = 检查并画出迷宫文件
usage-maze--file = 迷宫；- 表示标准输入
usage-scores--about = 列出排行榜

## Sevens

usage-sevens--about = 排七：每种花色从 7 向两头接，剩下点数最少的获胜
usage-sevens--rules = 无牌可出时：taiwan 要盖牌，fan-tan 是过牌玩法
usage-sevens--deals = 连打多少局，总分最低的获胜
usage-sevens--deal = 第一局各座位的手牌："S1 S2 .../H1 H2 .../.../..."
usage-sevens--seats = 过牌玩法的人数（含电脑），3 到 8（默认同 --players，否则为 4）

## 24 points

usage-point24--about = 24点：四张牌各用一次，用加减乘除和括号算出 24
usage-point24--rounds = 发多少手牌
usage-point24--cards = 指定这手牌，例如 "3 3 8 8"
usage-point24--target = 要算出的数（默认 24）
usage-point24--solvable = 只发有解的牌
usage-point24--difficulty = 只发有解且是这个难度的牌
usage-point24--school = 适合孩子：只用 1 到 10，题目简单，一定有解
usage-point24--max-card = 去掉比 N 大的牌；小学里一般用 10
usage-point24--rules = countdown 可以不用完所有的数
usage-solve--about = 求解一手牌，并给出难度
usage-solve--numbers = 二到六个不超过 1000000 的整数，或 A、T、J、Q、K
usage-solve--all = 列出所有本质不同的解
usage-solve--file = 求解文件里的每手牌：每行一手，或含 cards 字段的 JSON Lines、CSV、.xlsx；- 表示标准输入
usage-point24--worksheet = 要读的工作表，如果 .xlsx 文件里有好几张
usage-check--about = 批改一个答案，或一个文件里的答案
usage-check--cards = 这手牌，例如 "1 2 3 4"；最多 16 个数
usage-check--answer = 加引号的算式或分步算式，或“无解”
usage-check--file = 批改 CSV、.xlsx 或 JSON Lines 格式的答题表；- 表示标准输入
usage-check--field = 要批改的列（默认：response、completion 或 output，否则是 answer 或“答案”）
usage-check--hands = deal 输出的题目清单，用于只写了题号的答题表
usage-check--extract = 从长篇回答（例如语言模型的回答）里找出最终答案来批改
usage-check--csv = 把各行连同批改结果写入 FILE，可用电子表格打开
usage-check--force = 允许 --csv 覆盖已有的文件
usage-deal--about = 出一批互不相同、都有解的题，列成清单或做成练习卷
usage-deal--seed = 固定题目（默认：随机选一个种子并显示出来）
usage-deal--count = 出多少道题，最多一百万
usage-deal--numbers = 每题有几个数，2 到 6（默认 4）
usage-deal--max-card = 从 1 到 N 里取数（默认 13）
usage-deal--target = 要算出的数，或它的范围，例如 1-100（默认 24）
usage-deal--html = 生成可打印的练习卷，答案另起一页
usage-deal--sheet = 生成空白的 CSV 答题表，填好后用 check --file 批改
usage-deal--force = 允许 --html 和 --sheet 覆盖已有的文件
usage-explain--about = 把算式转成后缀式，并在栈上求值
usage-explain--answer = 加引号的算式

## Chess and Go

usage-board--about = 国际象棋和围棋。单独运行时会询问棋种和玩家
usage-chess--about = 国际象棋，按国际棋联规则
usage-chess--rules = 规则
usage-chess--fen = 从这个局面开始：FEN、X-FEN 或 Shredder-FEN
usage-chess--chess960 = 下 Chess960，使用这个编号的开局，或由种子挑选
usage-chess--side = 你执哪一方：white（白）或 black（黑）
usage--pieces = PGN 里王、后、车、象、马的字母：德文是 KDTLS，法文是 RDTFC，西班牙文是 RDTAC
usage-chess--pgn = 从 FILE 里的第一局接着下
usage-perft--about = 统计到某一深度的合法着法序列
usage-perft--depth = 深度，以半回合计
usage-perft--chess960 = 按 Chess960 理解 --fen 里的易位权
usage-perft--divide = 同时给出每个第一着的数目
usage-pgn--about = 检查 PGN 文件的每一着，并重新写出
usage-pgn--files = PGN 文件，可以是 .gz 或 .zst；- 表示标准输入
usage-pgn--output = 把没有错误的对局以 UTF-8 标准 PGN 写入 FILE；- 表示直接输出
usage-uci--about = 作为 UCI 引擎供图形界面或比赛程序使用
usage-go--about = 围棋，支持五种规则
usage-go--size = 棋盘路数，或 9x13 这样的列数和行数，最大 25
usage-go--rules = 规则
usage-go--ko = 禁止哪些重复局面（默认随规则）
usage-go--komi = 贴目（默认随规则或棋谱，让子棋为 0.5）
usage-go--handicap = 让子数，2 到 9，放在星位；白棋先走
usage-go--sgf = 从 SGF 文件第一局的终局接着下
usage-sgf--about = 检查 SGF 文件，并以 UTF-8 重新写出
usage-sgf--files = SGF 文件，可以是 .gz 或 .zst；- 表示标准输入
usage-sgf--output = 把对局连同变化和评注写入 FILE
usage-score--about = 找出终局的死子并计算胜负
usage-score--file = SGF 文件，不读取其中的结果和地域标记；- 表示标准输入
usage-score--dead = 把这些点上的棋串当作死子
usage-score--alive = 把这些点上的棋串当作活棋
usage-gtp--about = 作为 GTP 2 引擎供 Sabaki、GoGui 或比赛程序使用
usage-gtp--nodes = 每步的模拟次数，时间不够时会减少
usage--encoding = 文件的编码，如 gbk、big5、shift_jis、windows-1251（默认：按文件标明的编码，否则按 UTF-8 或自动推测）
usage--game = 只取文件中这些编号的对局，如 3 或 3-7,12
usage--player = 只取名字包含 NAME 的玩家的对局
usage--since = 只取 DATE 起的对局，如 2024 或 2024-03-15
usage--until = 只取 DATE 及以前的对局
usage--opening = 只取 ECO 编号或开局名称以 TEXT 开头的对局
usage--position = 只取走到过这个局面的对局
usage-games--about = 列出保存的或文件里的对局，以及战绩
usage-games--file = 要列出的棋谱文件（默认：保存的对局）
usage-games--all = 列出全部对局，而不只是最近十局
usage--engine =
    由外部引擎评判着法：{ $format ->
        [pgn] uci:COMMAND
       *[sgf] gtp:COMMAND
    }
usage--coach = 走出败着前提醒，可以收回
usage-practice--about = 把你自己的失误当作题目来练习
usage-practice--file = 从中找失误的{ usage-files }（默认：保存的对局）
usage-learn--about = 从零开始，一课一课地学
usage-learn--lesson = 从第几课开始（默认：从列表里选）
usage-chess-review--output = 把评注连同棋谱写成 PGN
usage-chess--openings = 从 FILE 取开局：每行一个 FEN 或 EPD，或 PGN
usage-chess-practice--puzzles = 依次做 EPD 或 PGN 文件里的题
usage-practice--puzzles = 依次做 SGF 文件里的题
