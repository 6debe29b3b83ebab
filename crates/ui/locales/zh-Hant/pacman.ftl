pacman-title = 小精靈
pacman-help =
    每走一步就是一拍，鬼也同時移動：
      上 下 左 右          走一步；也可用 up down left right 或 w s a d
      等 或 wait           原地不動；也可用 .
      左3 上2 或 aaaww     一次走多步；有一步走不通，就一步也不走
pacman-rules =
    小精靈（吃豆人）吃光豆子即可過關，通過最後一關就獲勝。

    不算幾條命，只看血量。被追擊中的鬼碰到會扣血，之後有 16 拍的無敵時間。
    血量歸零，遊戲結束。
    吃下大力丸，鬼會受驚逃跑，這段時間可以吃掉它們。
    被吃掉的鬼會關進籠子，過一會兒再出來追你。
    水果每關出現兩次，四處遊蕩，吃了可以補血。
    邊界上的缺口通往對面。籠門只有鬼能通過。

    紅鬼直衝你來，粉紅鬼堵你的去路，青鬼從另一側包抄，橘鬼一靠近就躲開。
    它們起初比你稍慢，而且不時會四散開來。

    得分：豆子 10，大力丸 50，水果 100 乘以關數；
    同一次受驚期間吃掉的鬼依序為 200、400、800，之後每隻 1600。

    想換難度，啟動時加上 --preset easy（簡單）、hard（困難）或 endless（無盡）。

## The status line

pacman-health = 血量
pacman-score = 得分
pacman-level = 關卡
pacman-pellets = 豆子
pacman-best = 最高分

## Line mode

pacman-up = 上
pacman-down = 下
pacman-left = 左
pacman-right = 右
pacman-is-you = 你
pacman-is-ghost = 鬼
pacman-is-caged = 被關
pacman-is-frightened = 受驚
pacman-is-big-pellet = 大力丸
pacman-is-fruit = 水果
pacman-how-to-step = 輸入「上」「下」「左」「右」或「等」，也可以一次走多步，例如：左5 上3
pacman-timers = 剩餘拍數：{ $timers }
pacman-fright-left = 鬼受驚 { $ticks }
pacman-grace-left = 無敵 { $ticks }
pacman-fruit-stays = 水果 { $ticks }
pacman-hint-step = 往{ $way }走。
pacman-hint-wait = 原地等一拍。
pacman-unreadable = 這不是走法，也不是指令。
pacman-wall = 往{ $way }走會撞牆。
pacman-door = 往{ $way }走是籠門，只有鬼能通過。
pacman-too-many = 一行最多走 { $most } 步。
pacman-too-many-mazes = 迷宮合計超過 { $most } MiB，存檔放不下
pacman-no-such-level = --first-level 應在 1 到 { $levels }（迷宮的個數）之間

## What happens

pacman-big-pellet = 大力丸！現在可以吃鬼了。
pacman-hurt = 哎呀！被{ $ghost }碰到了。血量 { $health }。
pacman-ghost-eaten = 吃掉了{ $ghost }：+{ $points }
pacman-fruit-appeared = 水果出現了！趁它還在快去吃。
pacman-fruit-eaten = 吃到了水果：+{ $points }。血量 { $health }。
pacman-fruit-left = 水果溜走了。
pacman-level-cleared = 第 { $level } 關過關！
pacman-ghost-red = 紅鬼
pacman-ghost-pink = 粉紅鬼
pacman-ghost-cyan = 青鬼
pacman-ghost-orange = 橘鬼
pacman-verdict-cleared = 全部破關，得分 { $score }。
pacman-verdict-caught = 在第 { $level } 關被抓到，得分 { $score }。
pacman-verdict-tick_limit = 在第 { $level } 關用完了時間，得分 { $score }。
pacman-unfinished = 停在第 { $level } 關，得分 { $score }。
pacman-ending-cleared = 破關
pacman-ending-caught = 被抓到
pacman-ending-tick_limit = 達到拍數上限
pacman-fault-touched = 會被{ $ghost }碰到
pacman-fault-cornered = 會被鬼堵住，無路可逃
pacman-fault-last-pellet = 錯過了最後一顆豆子
pacman-fault-ghost = 放走了受驚的{ $ghost }
pacman-fault-fruit = 錯過了水果
pacman-fault-big-pellet = 沒有鬼在追你，白白用掉一顆大力丸

## Real time

pacman-lesson-pellets = 吃光豆子就能過關。
pacman-lesson-ghosts = 被鬼碰到會扣 { $damage } 點血。
pacman-lesson-big-pellets = 大力丸能讓鬼受驚。
pacman-lesson-frightened = 趁它們還沒恢復，吃掉它們！
pacman-lesson-fruit = 水果能補 { $heal } 點血。
pacman-habit-red = 紅鬼直衝你來。
pacman-habit-pink = 粉紅鬼繞到前面堵你。
pacman-habit-cyan = 青鬼從另一側包抄。
pacman-habit-orange = 橘鬼一靠近就躲開。
pacman-preset-easy = 簡單
pacman-preset-normal = 普通
pacman-preset-hard = 困難
pacman-preset-endless = 無盡
pacman-preset-easy-is = 扣血少，大力丸更持久
pacman-preset-normal-is = 通過最後一關就獲勝
pacman-preset-hard-is = 鬼更兇，紅鬼開局就在籠外
pacman-preset-endless-is = 一關比一關難，直到血量耗盡
pacman-first-maze = 從第 { $level } 關開始（共 { $levels } 關）
pacman-start = 按空白鍵開始
pacman-steer = 用方向鍵、WASD 或滑鼠控制方向
pacman-paused = 已暫停，按空白鍵繼續
pacman-ready = 按空白鍵開始第 { $level } 關
pacman-watching = 正在觀看：{ $name }
pacman-unsaved = 本局沒有儲存
pacman-seed = 種子 { $seed }
pacman-game-over = 遊戲結束
pacman-victory = 勝利！
pacman-end-of-record = 重播結束
pacman-key-quit = Q 離開
pacman-key-pause = 空白鍵 暫停
pacman-key-mute = M 靜音
pacman-key-unmute = M 取消靜音
pacman-key-speed = +/- 速度 { $speed }
pacman-key-steer = 方向鍵/WASD/滑鼠 轉向
pacman-key-new = N 再玩一局
pacman-key-name = 輸入名字後按 Enter
pacman-too-small = 已暫停：視窗只有 { $has }，至少需要 { $needs }。按 Q 離開。
pacman-played = { $title }，種子 { $seed }。
pacman-no-terminal = 無法在這個終端機上即時遊戲（{ $cause }）；請試試 --lines

## High scores

pacman-rank = 排行榜第 { $rank } 名！
pacman-your-name = 你的名字：{ $name }
pacman-rank-and-list = 這是排行榜第 { $rank } 名。查看排行榜：pacman-game scores
pacman-score-not-kept = 成績未能儲存：{ $cause }
pacman-no-scores = 排行榜還是空的。在終端機裡玩完一局，而且不復原，就能上榜。
pacman-scores-usual = 排行榜
pacman-scores-under = 排行榜（{ $rules }）
pacman-record = 紀錄檔
pacman-all-levels = 破關
pacman-scores-watch =
    紀錄檔都在同一個資料夾裡。觀看第一個：
    { $line }
pacman-scores-damaged = 排行榜已損毀（加上 --lang en 可查看細節）；請修復該檔案，或把它移走以重新開始

## Maze files

pacman-maze-counts = 寬 { $width } 格，高 { $height } 格。豆子 { $pellets } 顆，大力丸 { $big } 顆，鬼 { $ghosts } 隻。
pacman-at-column = { $file } 第 { $line } 行第 { $column } 欄：{ $cause }
pacman-maze-too_long = 檔案太大：迷宮最大 { $most }×{ $most } 格，且不超過 1 MiB
pacman-maze-empty = 迷宮是空的
pacman-maze-too_wide = 迷宮最寬 { $most } 格
pacman-maze-too_high = 迷宮最高 { $most } 格
pacman-maze-unknown_character = { $character } 不是迷宮字元；請使用 % # . o - P G F、數字或空格
pacman-maze-no_pacman = 迷宮裡沒有表示小精靈起點的 P
pacman-maze-second_pacman = 這是第二個 P，而迷宮裡只能有一個小精靈
pacman-maze-second_fruit = 這是第二個 F，而水果只能從一處出現
pacman-maze-no_pellet = 迷宮裡沒有可吃的豆子（. 或 o）
pacman-maze-unreachable_pellet = 小精靈走不到這顆豆子
pacman-maze-unreachable_fruit = 小精靈走不到水果出現的這個 F
