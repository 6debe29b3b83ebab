usage-usage = 用法：
usage-commands = 指令
usage-options = 選項
usage-arguments = 參數
usage-everywhere = 通用選項
usage-examples = 範例：
usage-values = （可選 { $values }）
usage-default = （預設 { $value }）
usage-any-options = [選項]
usage-any-command = [指令]
usage-more = 查看全部指令和選項：{ $command } --help
usage-unknown = 沒有「{ $word }」這個選項或指令
usage-no-value = { $flag } 缺少取值
usage-bad-value = { $flag } 不能取「{ $value }」
usage-conflict = { $flag } 不能與 { $other } 同時使用
usage-missing = 缺少 { $flag }
usage-unreadable = 無法理解這行指令
usage-meant = 你是想輸入 { $word } 嗎？
usage-files =
    { $format ->
        [pgn] 存檔或 PGN 檔案
        [sgf] 存檔或 SGF 檔案
       *[none] 存檔
    }

## Every game

usage--help = 顯示說明
usage--version = 顯示版本
usage--json = 輸出 JSON，每行一個值
usage--lang = 語言：en、zh-Hans 或 zh-Hant（預設跟隨系統）
usage--color = 何時使用顏色；auto 會參考 NO_COLOR
usage--ascii = 只用 ASCII 字元繪圖
usage--seed = 固定隨機種子（預設產生並顯示一個新的）
usage--players = 真人數目，或依次列出座位。座位可以是名字、bot、{ $seats }
usage--level = 電腦的難度，1 到 8
usage--elo = 電腦的等級分，用來代替難度
usage--timeout = 外部程式回答的時限
usage--movetime = 外部引擎每步思考的時間
usage--clock = 每方用時：分鐘數+每步加秒（5+3），或讀秒（10+5x30）
usage--save = 邊玩邊寫入 FILE
usage--resume = 繼續 FILE 裡的一局，或上一局未完成的
usage--force = 允許覆寫已有的檔案
usage--games = 模擬多少局
usage--rotate = 每局把玩家輪換一個座位
usage--resign-score = 雙方引擎都認為一方領先至少 CP 厘兵時，判該方獲勝
usage--resign-moves = 雙方須連續這麼多回合如此認為
usage--draw-score = 雙方引擎都認為差距在 CP 厘兵以內時，判為和棋
usage--draw-moves = 雙方須連續這麼多回合如此認為
usage--draw-after = 走滿這麼多回合後才依分數判和
usage--max-moves = 走滿 N 回合仍未結束就判為和棋
usage--no-coach = 關閉續下對局的教練
usage--threads = 執行緒數，不影響結果（預設每核心一個）
usage--first-game = 從第 K 局開始，只模擬其中一段
usage--csv = 每局一列，寫入 FILE；若它恰好寫到 --first-game 之前，則接著寫
usage--records = 把每局的存檔寫入 DIR
usage-help--about = 顯示說明，或某個指令的說明
usage-play--about = 開始遊戲（預設）
usage-replay--about = 逐步查看一局，可以隨時接手
usage-replay--file = { usage-files }，或 games 清單中的編號；- 表示標準輸入
usage-review--about = 覆盤：找出一局中的失誤和更好的下法
usage-review--file = { usage-files }，或 games 清單中的編號；- 表示標準輸入（預設是上一局）
usage-review--level = 每一步分析的深度，1 到 8
usage-practice--level = 每一步分析的深度，1 到 8
usage-review--output = 把評註連同棋譜寫成 SGF
usage-review--html = 把覆盤寫成可用瀏覽器開啟的網頁
usage-simulate--about = 讓電腦反覆對局，並統計結果
usage-compare--about = 用配對對局比較哪個電腦比較強
usage-compare--players = 要比較的玩家：{ $seats }
usage-compare--pairs = 下多少組，每組兩局（預設 500；有 --sprt 時最多一百萬）
usage-compare--sprt = 一旦能斷定第一位玩家的優勢是 LOW 還是 HIGH 就停止；兩人遊戲以邏輯斯諦 Elo 計，其他以百分點計
usage-compare--others = 三人以上的遊戲中由誰坐其餘座位（預設同 simulate）
usage-compare--first-pair = 從第 K 組開始，只跑其中一段
usage-compare--resume = 從同一次比較的 JSON 結果接著跑
usage--openings = 從 SGF 檔案 FILE 取開局
usage--opening-plies = 每局先依種子隨機走 N 步，或只取檔案中每個開局的前 N 步
usage--seats = 座位數（適用於人數可變的遊戲）
usage-merge--games = 總共應有多少局或多少組，以便發現缺了第一段或最後一段
usage-merge--first-game = 與 --games 合用：從第幾局或第幾組開始（預設 0）
usage-merge--about = 合併多次模擬的 JSON 結果
usage-merge--files = simulate --json 或 compare --json 的輸出，每個檔案可有多份；- 表示標準輸入
usage-completions--about = 輸出 shell 補全指令稿
usage-completions--shell = 哪一種 shell

## Beetle

usage-beetle--about = 甲蟲骰子：擲骰子一筆一筆畫甲蟲，先畫完的獲勝
usage-beetle--own-dice = 用真的骰子，自己輸入點數
usage-odds--about = 精確計算每個座位的勝率和一局的長度
usage-odds--players = 玩家人數，都從頭畫起
usage-odds--beetles = 局面：每隻甲蟲已擲中的點數，以 / 分隔，從輪到的玩家寫起

## Pac-Man

usage-pacman-game--about = 有血條的小精靈：在終端機裡即時操作，否則一行一步
usage-pacman-game--preset = 難度：簡單、普通、困難或無盡；下列預設值是普通難度的
usage-pacman-game--first-level = 從第幾關開始（預設 1）
usage-pacman-game--maze = 只玩這個迷宮；給出多個就是多關
usage-pacman-game--damage = 被鬼碰到損失的血量（預設 25）
usage-pacman-game--heal = 水果恢復的血量（預設 25）
usage-pacman-game--fright = 大力丸讓鬼受驚多少拍（預設 48）
usage-pacman-game--cage = 被吃掉的鬼關多少拍（預設 32）
usage-pacman-game--max-ticks = 超過這麼多拍即告失敗（預設 20000）
usage-pacman-game--lines = 即使在終端機裡也逐行進行
usage-pacman-game--speed = 即時模式每秒的拍數
usage-pacman-game--mute = 開始時靜音
usage-maze--about = 檢查並畫出迷宮檔案
usage-maze--file = 迷宮；- 表示標準輸入
usage-scores--about = 列出排行榜

## Sevens

usage-sevens--about = 排七：每種花色從 7 向兩頭接，剩下點數最少的獲勝
usage-sevens--rules = 無牌可出時：taiwan 要蓋牌，fan-tan 是過牌玩法
usage-sevens--deals = 連打多少局，總分最低的獲勝
usage-sevens--deal = 第一局各座位的手牌："S1 S2 .../H1 H2 .../.../..."
usage-sevens--seats = 過牌玩法的人數（含電腦），3 到 8（預設同 --players，否則為 4）

## 24 points

usage-point24--about = 24點：四張牌各用一次，用加減乘除和括號算出 24
usage-point24--rounds = 發多少手牌
usage-point24--cards = 指定這手牌，例如 "3 3 8 8"
usage-point24--target = 要算出的數（預設 24）
usage-point24--solvable = 只發有解的牌
usage-point24--difficulty = 只發有解且是這個難度的牌
usage-point24--school = 適合孩子：只用 1 到 10，題目簡單，一定有解
usage-point24--max-card = 拿掉比 N 大的牌；小學裡通常用 10
usage-point24--rules = countdown 可以不用完所有的數
usage-solve--about = 求解一手牌，並給出難度
usage-solve--numbers = 二到六個不超過 1000000 的整數，或 A、T、J、Q、K
usage-solve--all = 列出所有本質不同的解
usage-solve--file = 求解檔案裡的每手牌：每行一手，或含 cards 欄位的 JSON Lines、CSV、.xlsx；- 表示標準輸入
usage-point24--worksheet = 要讀的工作表，如果 .xlsx 檔案裡有好幾張
usage-check--about = 批改一個答案，或一個檔案裡的答案
usage-check--cards = 這手牌，例如 "1 2 3 4"；最多 16 個數
usage-check--answer = 加引號的算式或分步算式，或「無解」
usage-check--file = 批改 CSV、.xlsx 或 JSON Lines 格式的作答表；- 表示標準輸入
usage-check--field = 要批改的欄（預設：response、completion 或 output，否則是 answer 或「答案」）
usage-check--hands = deal 輸出的題目清單，用於只寫了題號的作答表
usage-check--extract = 從長篇回答（例如語言模型的回答）裡找出最終答案來批改
usage-check--csv = 把各列連同批改結果寫入 FILE，可用試算表開啟
usage-check--force = 允許 --csv 覆寫既有的檔案
usage-deal--about = 出一批互不相同、都有解的題目，列成清單或做成學習單
usage-deal--seed = 固定題目（預設：隨機選一個種子並顯示出來）
usage-deal--count = 出多少題，最多一百萬
usage-deal--numbers = 每題有幾個數，2 到 6（預設 4）
usage-deal--max-card = 從 1 到 N 裡取數（預設 13）
usage-deal--target = 要算出的數，或它的範圍，例如 1-100（預設 24）
usage-deal--html = 產生可列印的學習單，答案另起一頁
usage-deal--sheet = 產生空白的 CSV 作答表，填好後用 check --file 批改
usage-deal--force = 允許 --html 和 --sheet 覆寫既有的檔案
usage-explain--about = 把算式轉成後序式，並在堆疊上求值
usage-explain--answer = 加引號的算式

## Chess and Go

usage-board--about = 西洋棋和圍棋。單獨執行時會詢問棋種和玩家
usage-chess--about = 西洋棋，依國際棋聯規則
usage-chess--rules = 規則
usage-chess--fen = 從這個局面開始：FEN、X-FEN 或 Shredder-FEN
usage-chess--chess960 = 下 Chess960，使用這個編號的開局，或由種子挑選
usage-chess--side = 你執哪一方：white（白）或 black（黑）
usage--pieces = PGN 裡國王、皇后、城堡、主教、騎士的字母：德文是 KDTLS，法文是 RDTFC，西班牙文是 RDTAC
usage-chess--pgn = 從 FILE 裡的第一局接著下
usage-perft--about = 統計到某一深度的合法著法序列
usage-perft--depth = 深度，以半回合計
usage-perft--chess960 = 依 Chess960 理解 --fen 裡的易位權
usage-perft--divide = 同時給出每個第一著的數目
usage-pgn--about = 檢查 PGN 檔案的每一著，並重新寫出
usage-pgn--files = PGN 檔案，可以是 .gz 或 .zst；- 表示標準輸入
usage-pgn--output = 把沒有錯誤的對局以 UTF-8 標準 PGN 寫入 FILE；- 表示直接輸出
usage-uci--about = 作為 UCI 引擎供圖形介面或比賽程式使用
usage-go--about = 圍棋，支援五種規則
usage-go--size = 棋盤路數，或 9x13 這樣的寬和高，最大 25
usage-go--rules = 規則
usage-go--ko = 禁止哪些重複局面（預設隨規則）
usage-go--komi = 貼目（預設隨規則或棋譜，讓子棋為 0.5）
usage-go--handicap = 讓子數，2 到 9，放在星位；白棋先走
usage-go--sgf = 從 SGF 檔案第一局的終局接著下
usage-sgf--about = 檢查 SGF 檔案，並以 UTF-8 重新寫出
usage-sgf--files = SGF 檔案，可以是 .gz 或 .zst；- 表示標準輸入
usage-sgf--output = 把對局連同變化和評註寫入 FILE
usage-score--about = 找出終局的死子並計算勝負
usage-score--file = SGF 檔案，不讀取其中的結果和地域標記；- 表示標準輸入
usage-score--dead = 把這些點上的棋串當作死子
usage-score--alive = 把這些點上的棋串當作活棋
usage-gtp--about = 作為 GTP 2 引擎供 Sabaki、GoGui 或比賽程式使用
usage-gtp--nodes = 每步的模擬次數，時間不夠時會減少
usage--encoding = 檔案的編碼，如 big5、gbk、shift_jis、windows-1251（預設：依檔案標明的編碼，否則依 UTF-8 或自動推測）
usage--game = 只取檔案中這些編號的對局，如 3 或 3-7,12
usage--player = 只取名字包含 NAME 的玩家的對局
usage--since = 只取 DATE 起的對局，如 2024 或 2024-03-15
usage--until = 只取 DATE 及以前的對局
usage--opening = 只取 ECO 編號或開局名稱以 TEXT 開頭的對局
usage--position = 只取走到過這個局面的對局
usage-games--about = 列出儲存的或檔案裡的對局，以及戰績
usage-games--file = 要列出的棋譜檔案（預設：儲存的對局）
usage-games--all = 列出全部對局，而不只是最近十局
usage--engine =
    由外部引擎評判著法：{ $format ->
        [pgn] uci:COMMAND
       *[sgf] gtp:COMMAND
    }
usage--coach = 走出敗著前提醒，可以收回
usage-practice--about = 把你自己的失誤當作題目來練習
usage-practice--file = 從中找失誤的{ usage-files }（預設：儲存的對局）
usage-learn--about = 從零開始，一課一課地學
usage-learn--lesson = 從第幾課開始（預設：從清單裡選）
usage-chess-review--output = 把評註連同棋譜寫成 PGN
usage-chess--openings = 從 FILE 取開局：每行一個 FEN 或 EPD，或 PGN
usage-chess-practice--puzzles = 依次做 EPD 或 PGN 檔案裡的題
usage-practice--puzzles = 依次做 SGF 檔案裡的題
