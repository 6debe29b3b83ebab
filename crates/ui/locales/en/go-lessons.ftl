# The words of the lessons in lessons/go.sgf: a title, a text, and a task for each position.

go-lesson-stones = Stones and liberties
go-lesson-stones-text = Black and White take turns to put a stone on an empty point. Stones never move. The empty points right next to a stone (up, down, left and right) are its liberties. Stones of one colour that touch like that are a group, and share their liberties.
go-lesson-stones-1 = You are Black. A point is named by its letter and its number. Put a stone in the middle: type C3 and press Enter.
go-lesson-stones-2 = How many liberties does this stone have? Type the number.
go-lesson-stones-3 = How many liberties does a stone in the corner have?
go-lesson-stones-4 = How many liberties do the two black stones have together?

go-lesson-capture = Capturing
go-lesson-capture-text = When you fill the last liberty of an enemy stone or group, you capture it, and it is taken off the board.
go-lesson-capture-1 = The white stone has one liberty left. Capture it.
go-lesson-capture-2 = At the edge it takes fewer stones. Capture the white stone.
go-lesson-capture-3 = Capture both white stones with one move.

go-lesson-atari = Atari
go-lesson-atari-text = A stone or group with only one liberty is in atari: it can be captured on the next move. To save it, give it more liberties.
go-lesson-atari-1 = Put the white stone in atari.
go-lesson-atari-2 = Your stone is in atari. Save it by adding a stone to it.
go-lesson-atari-3 = Put both white stones in atari with one move. White can save only one.

go-lesson-suicide = Where you may not play
go-lesson-suicide-text = You may not play a stone that would have no liberty: that is called suicide. But if the stone captures something, it gets a liberty, and the move is allowed.
go-lesson-suicide-1 = There is one empty point where Black may not play. Type its name.
go-lesson-suicide-2 = Which empty point is suicide for Black here? Count the liberties that the group would have.
go-lesson-suicide-3 = This time the corner is allowed, because it captures. Capture the white stones.

go-lesson-ko = Ko
go-lesson-ko-text = Sometimes two players could capture one stone back and forth for ever. This is a ko. The rule is that you may not take back at once: you must play somewhere else first.
go-lesson-ko-1 = Capture the white stone on B3. That starts a ko.
go-lesson-ko-2 = White has just captured your stone by playing B3. Where may you not play now? Type the point.
go-lesson-ko-3 = Take the ko. White must play somewhere else, and then you can end the ko: fill the point where the white stone was.

go-lesson-ladder = The ladder
go-lesson-ladder-text = In a ladder you give atari again and again. The enemy stones run in a zigzag, but they never get more than two liberties, and at the edge they are captured.
go-lesson-ladder-1 = Give atari so that the white stone has to run to the edge. Keep going, and capture it with your third move.
go-lesson-ladder-2 = Capture the white stone in five moves. Give atari each time, so that it never gets three liberties.

go-lesson-net = The net
go-lesson-net-text = A ladder fails if the stones run into a friend. Then try a net: do not touch the stone, but stand in front of both its ways out.
go-lesson-net-1 = Catch the white stone on D4 in a net, with a move that is not atari.
go-lesson-net-2 = Catch the white stone on F6 in a net.

go-lesson-eyes = Two eyes
go-lesson-eyes-text = An empty point with your group all around it is an eye. A group with two separate eyes can never be captured, because playing in either would be suicide. It is alive.
go-lesson-eyes-1 = Make two eyes for your group.
go-lesson-eyes-2 = Make two eyes in the corner.
go-lesson-eyes-3 = Play where White would make two eyes. Then the white group cannot live.

go-lesson-counting = Ending and counting
go-lesson-counting-text = Empty points that only your stones surround are your territory. When no move gains anything, you pass. Two passes end the game, and stones that cannot live are taken off. Your score is your stones plus your territory.
go-lesson-counting-1 = Your wall has a gap. Close it, right next to the white wall.
go-lesson-counting-2 = Both walls are finished, and there is nothing left to gain. Type pass.
go-lesson-counting-3 = What is Black's score? Count the black stones and the empty points behind them.
go-lesson-counting-4 = One white stone cannot live, and will be taken off at the end. Type its point.

go-lesson-game = Your first game
go-lesson-game-text = Start away from the edge, keep your stones connected, and wall off more of the board than White does. Watch for atari!
go-lesson-game-1 = Play a whole game against the computer at its easiest level. Type hint for an idea. When the walls are finished, type pass, and then accept to count.
