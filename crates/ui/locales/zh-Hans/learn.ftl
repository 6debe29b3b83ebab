learn-prompt = 学习>
learn-title = 学{ $game }
learn-choose = 按回车开始第 { $number } 课，或输入课的编号。输入“退出”可以离开，进度会保留。
learn-all-done = 所有的课都学完了！想下棋，请输入“退出”，再运行：{ $command } --level 1。想再学一遍，就输入课的编号。
learn-which = 请输入 1 到 { $most } 的课号，或按回车继续。
learn-heading = 第 { $number } 课：{ $title }（{ $step }/{ $steps }）
learn-help =
    输入答案，再按回车。也可以输入：
      提示     看看该输入什么         跳过     不做这一题
      再来     这一题从头再做         显示     重画棋盘
      选项     看看能怎么走           规则     阅读全部规则
      学习     回到课程列表           退出     先学到这里
learn-wrong = 不对哦。再试一次，或输入“提示”。
learn-hint = 请输入 { $answer }
learn-done = 第 { $number } 课学完了！
learn-next = 按回车开始下一课：{ $title }。
learn-game-starts = 按回车开始。下完以后，输入“退出”回到这里。
learn-game-again = 回到了这一课。按回车再下一盘，或输入“跳过”或“退出”。
learn-damaged = 学习进度已损坏（加上 --lang en 可查看细节）；移走这个文件可以重新开始
learn-no-json = 请改用 learn 命令。
problem-go-on = 很好。请走下一步。
problem-not-a-move = 请输入一步棋，或输入“提示”或“跳过”。
