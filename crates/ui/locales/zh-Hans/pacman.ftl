pacman-title = 吃豆人
pacman-help =
    每走一步就是一拍，幽灵也同时移动：
      上 下 左 右          走一步；也可用 up down left right 或 w s a d
      等 或 wait           原地不动；也可用 .
      左3 上2 或 aaaww     一次走多步；有一步走不通，就一步也不走
pacman-rules =
    吃光豆子即可过关，通过最后一关就获胜。

    不算几条命，只看血量。被追击中的幽灵碰到会扣血，之后有 16 拍的无敌时间。
    血量归零，游戏结束。
    吃下大力丸，幽灵会受惊逃跑，这段时间可以吃掉它们。
    被吃掉的幽灵会关进笼子，过一会儿再出来追你。
    水果每关出现两次，四处游荡，吃了可以回血。
    边界上的缺口通向对面。笼门只有幽灵能通过。

    红幽灵直冲你来，粉幽灵堵你的去路，青幽灵从另一侧包抄，橙幽灵一靠近就躲开。
    它们起初比你稍慢，而且时不时会四散开去。

    得分：豆子 10，大力丸 50，水果 100 乘以关数；
    同一次受惊期间吃掉的幽灵依次为 200、400、800，之后每只 1600。

    想换难度，启动时加上 --preset easy（简单）、hard（困难）或 endless（无尽）。

## The status line

pacman-health = 血量
pacman-score = 得分
pacman-level = 关卡
pacman-pellets = 豆子
pacman-best = 最高分

## Line mode

pacman-up = 上
pacman-down = 下
pacman-left = 左
pacman-right = 右
pacman-is-you = 你
pacman-is-ghost = 幽灵
pacman-is-caged = 被关
pacman-is-frightened = 受惊
pacman-is-big-pellet = 大力丸
pacman-is-fruit = 水果
pacman-how-to-step = 输入“上”“下”“左”“右”或“等”，也可以一次走多步，例如：左5 上3
pacman-timers = 剩余拍数：{ $timers }
pacman-fright-left = 幽灵受惊 { $ticks }
pacman-grace-left = 无敌 { $ticks }
pacman-fruit-stays = 水果 { $ticks }
pacman-hint-step = 向{ $way }走。
pacman-hint-wait = 原地等一拍。
pacman-unreadable = 这不是走法，也不是命令。
pacman-wall = 向{ $way }走会撞墙。
pacman-door = 向{ $way }走是笼门，只有幽灵能通过。
pacman-too-many = 一行最多走 { $most } 步。
pacman-too-many-mazes = 迷宫合计超过 { $most } MiB，存档放不下
pacman-no-such-level = --first-level 应在 1 到 { $levels }（迷宫的个数）之间

## What happens

pacman-big-pellet = 大力丸！现在可以吃幽灵了。
pacman-hurt = 哎呀！被{ $ghost }碰到了。血量 { $health }。
pacman-ghost-eaten = 吃掉了{ $ghost }：+{ $points }
pacman-fruit-appeared = 水果出现了！趁它没走快去吃。
pacman-fruit-eaten = 吃到了水果：+{ $points }。血量 { $health }。
pacman-fruit-left = 水果溜走了。
pacman-level-cleared = 第 { $level } 关过关！
pacman-ghost-red = 红幽灵
pacman-ghost-pink = 粉幽灵
pacman-ghost-cyan = 青幽灵
pacman-ghost-orange = 橙幽灵
pacman-verdict-cleared = 全部通关，得分 { $score }。
pacman-verdict-caught = 在第 { $level } 关被抓住，得分 { $score }。
pacman-verdict-tick_limit = 在第 { $level } 关用完了时间，得分 { $score }。
pacman-unfinished = 停在第 { $level } 关，得分 { $score }。
pacman-ending-cleared = 通关
pacman-ending-caught = 被抓住
pacman-ending-tick_limit = 达到拍数上限
pacman-fault-touched = 会被{ $ghost }碰到
pacman-fault-cornered = 会被幽灵堵住，无路可逃
pacman-fault-last-pellet = 错过了最后一颗豆子
pacman-fault-ghost = 放跑了受惊的{ $ghost }
pacman-fault-fruit = 错过了水果
pacman-fault-big-pellet = 没有幽灵追你，白白用掉一颗大力丸

## Real time

pacman-lesson-pellets = 吃光豆子就能过关。
pacman-lesson-ghosts = 被幽灵碰到会扣 { $damage } 点血。
pacman-lesson-big-pellets = 大力丸能让幽灵受惊。
pacman-lesson-frightened = 趁它们还没恢复，吃掉它们！
pacman-lesson-fruit = 水果能回 { $heal } 点血。
pacman-habit-red = 红幽灵直冲你来。
pacman-habit-pink = 粉幽灵抢到前面堵你。
pacman-habit-cyan = 青幽灵从另一侧包抄。
pacman-habit-orange = 橙幽灵一靠近就躲开。
pacman-preset-easy = 简单
pacman-preset-normal = 普通
pacman-preset-hard = 困难
pacman-preset-endless = 无尽
pacman-preset-easy-is = 扣血少，大力丸更持久
pacman-preset-normal-is = 通过最后一关就获胜
pacman-preset-hard-is = 幽灵更凶，红幽灵开局就在笼外
pacman-preset-endless-is = 一关比一关难，直到血量耗尽
pacman-first-maze = 从第 { $level } 关开始（共 { $levels } 关）
pacman-start = 按空格键开始
pacman-steer = 用方向键、WASD 或鼠标控制方向
pacman-paused = 已暂停，按空格键继续
pacman-ready = 按空格键开始第 { $level } 关
pacman-watching = 正在观看：{ $name }
pacman-unsaved = 本局没有保存
pacman-seed = 种子 { $seed }
pacman-game-over = 游戏结束
pacman-victory = 胜利！
pacman-end-of-record = 回放结束
pacman-key-quit = Q 退出
pacman-key-pause = 空格 暂停
pacman-key-mute = M 静音
pacman-key-unmute = M 取消静音
pacman-key-speed = +/- 速度 { $speed }
pacman-key-steer = 方向键/WASD/鼠标 转向
pacman-key-new = N 再来一局
pacman-key-name = 输入名字后按回车
pacman-too-small = 已暂停：窗口只有 { $has }，至少需要 { $needs }。按 Q 退出。
pacman-played = { $title }，种子 { $seed }。
pacman-no-terminal = 无法在这个终端上实时游戏（{ $cause }）；请试试 --lines

## High scores

pacman-rank = 排行榜第 { $rank } 名！
pacman-your-name = 你的名字：{ $name }
pacman-rank-and-list = 这是排行榜第 { $rank } 名。查看排行榜：pacman-game scores
pacman-score-not-kept = 成绩未能保存：{ $cause }
pacman-no-scores = 排行榜还是空的。在终端里玩完一局，并且不撤销，就能上榜。
pacman-scores-usual = 排行榜
pacman-scores-under = 排行榜（{ $rules }）
pacman-record = 录像
pacman-all-levels = 通关
pacman-scores-watch =
    录像都在同一个文件夹里。观看第一个：
    { $line }
pacman-scores-damaged = 排行榜已损坏（加上 --lang en 可查看细节）；请修复该文件，或把它移走以重新开始

## Maze files

pacman-maze-counts = 宽 { $width } 格，高 { $height } 格。豆子 { $pellets } 颗，大力丸 { $big } 颗，幽灵 { $ghosts } 只。
pacman-at-column = { $file } 第 { $line } 行第 { $column } 列：{ $cause }
pacman-maze-too_long = 文件太大：迷宫最大 { $most }×{ $most } 格，且不超过 1 MiB
pacman-maze-empty = 迷宫是空的
pacman-maze-too_wide = 迷宫最宽 { $most } 格
pacman-maze-too_high = 迷宫最高 { $most } 格
pacman-maze-unknown_character = { $character } 不是迷宫字符；请使用 % # . o - P G F、数字或空格
pacman-maze-no_pacman = 迷宫里没有表示吃豆人起点的 P
pacman-maze-second_pacman = 这是第二个 P，而迷宫里只能有一个吃豆人
pacman-maze-second_fruit = 这是第二个 F，而水果只能从一处出现
pacman-maze-no_pellet = 迷宫里没有可吃的豆子（. 或 o）
pacman-maze-unreachable_pellet = 吃豆人走不到这颗豆子
pacman-maze-unreachable_fruit = 吃豆人走不到水果出现的这个 F
