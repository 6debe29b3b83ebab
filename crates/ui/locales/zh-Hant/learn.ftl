learn-prompt = 學習>
learn-title = 學{ $game }
learn-choose = 按 Enter 開始第 { $number } 課，或輸入課的編號。輸入「離開」就先學到這裡，進度會保留。
learn-all-done = 所有的課都學完了！想下棋，請輸入「離開」，再執行：{ $command } --level 1。想再學一遍，就輸入課的編號。
learn-which = 請輸入 1 到 { $most } 的課號，或按 Enter 繼續。
learn-heading = 第 { $number } 課：{ $title }（{ $step }/{ $steps }）
learn-help =
    輸入答案，再按 Enter。也可以輸入：
      提示     看看該輸入什麼         跳過     不做這一題
      再來     這一題從頭再做         顯示     重畫棋盤
      選項     看看能怎麼走           規則     閱讀全部規則
      學習     回到課程清單           離開     先學到這裡
learn-wrong = 不對哦。再試一次，或輸入「提示」。
learn-hint = 請輸入 { $answer }
learn-done = 第 { $number } 課學完了！
learn-next = 按 Enter 開始下一課：{ $title }。
learn-game-starts = 按 Enter 開始。下完以後，輸入「離開」回到這裡。
learn-game-again = 回到了這一課。按 Enter 再下一盤，或輸入「跳過」或「離開」。
learn-damaged = 學習進度已損壞（加上 --lang en 可查看細節）；移走這個檔案可以重新開始
learn-no-json = 請改用 learn 指令。
problem-go-on = 很好。請走下一步。
problem-not-a-move = 請輸入一步棋，或輸入「提示」或「跳過」。
