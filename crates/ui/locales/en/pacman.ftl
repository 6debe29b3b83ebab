pacman-title = Pac-Man
pacman-help =
    Each step is one tick, in which the ghosts move too:
      up  down  left  right   take a step; w s a d for short
      wait                    stand still; . for short
      left 3 up 2  or  aaaww  several steps, taken all or not at all
pacman-rules =
    Eat every pellet to clear a maze. Clear the last maze to win.

    There are no lives. A hunting ghost's touch costs health, and you are then
    safe for 16 ticks. At zero health the game is over.
    A big pellet frightens the ghosts: for a while they flee and can be eaten.
    An eaten ghost is locked in the cage, and later returns to the hunt.
    Fruit comes twice in each maze, wanders about, and restores health.
    An opening in the border leads to the opposite side. Only ghosts pass doors.

    The red ghost comes straight at you, the pink one aims ahead of you, the cyan
    one comes from the other side, and the orange one turns away when near. They
    are a little slower than you at first, and now and then scatter.

    Points: pellet 10, big pellet 50, fruit 100 times the level, and the ghosts of
    one fright 200, 400, 800, then 1600 each.

    For other rules, start with --preset easy, hard or endless.

## The status line

pacman-health = Health
pacman-score = Score
pacman-level = Level
pacman-pellets = Pellets
pacman-best = Best

## Line mode

pacman-up = up
pacman-down = down
pacman-left = left
pacman-right = right
pacman-is-you = you
pacman-is-ghost = ghost
pacman-is-caged = caged
pacman-is-frightened = frightened
pacman-is-big-pellet = big pellet
pacman-is-fruit = fruit
pacman-how-to-step = Type up, down, left, right or wait, or several steps such as: left 5 up 3
pacman-timers = Ticks left: { $timers }
pacman-fright-left = fright { $ticks }
pacman-grace-left = safety { $ticks }
pacman-fruit-stays = fruit { $ticks }
pacman-hint-step = Go { $way }.
pacman-hint-wait = Wait a tick.
pacman-unreadable = That is not a step or a command.
pacman-wall = A wall blocks the way { $way }.
pacman-door = The way { $way } is a door that only ghosts pass.
pacman-too-many = A line holds at most { $most } steps.
pacman-too-many-mazes = the mazes come to more than { $most } MiB, which is all that a saved game has room for
pacman-no-such-level = --first-level is from 1 to { $levels }, the number of mazes

## What happens

pacman-big-pellet = A big pellet! Now the ghosts can be eaten.
pacman-hurt = Ouch! The { $ghost } got you. Health { $health }.
pacman-ghost-eaten = You ate the { $ghost }: +{ $points }
pacman-fruit-appeared = Fruit! Catch it before it leaves.
pacman-fruit-eaten = You ate the fruit: +{ $points }. Health { $health }.
pacman-fruit-left = The fruit has left.
pacman-level-cleared = Level { $level } cleared!
pacman-ghost-red = red ghost
pacman-ghost-pink = pink ghost
pacman-ghost-cyan = cyan ghost
pacman-ghost-orange = orange ghost
pacman-verdict-cleared = Every maze is cleared, with { $score } points.
pacman-verdict-caught = Caught on level { $level }, with { $score } points.
pacman-verdict-tick_limit = Out of time on level { $level }, with { $score } points.
pacman-unfinished = Stopped on level { $level }, with { $score } points.
pacman-ending-cleared = cleared
pacman-ending-caught = caught
pacman-ending-tick_limit = the limit on ticks
pacman-fault-touched = lets the { $ghost } catch you
pacman-fault-cornered = leaves no way out from the ghosts
pacman-fault-last-pellet = passes up the last pellet
pacman-fault-ghost = lets the frightened { $ghost } get away
pacman-fault-fruit = passes up the fruit
pacman-fault-big-pellet = spends a big pellet while no ghost is hunting

## Real time

pacman-lesson-pellets = Eat every pellet to clear the maze.
pacman-lesson-ghosts = A ghost's touch costs { $damage } health.
pacman-lesson-big-pellets = A big pellet frightens the ghosts.
pacman-lesson-frightened = Eat them before they recover!
pacman-lesson-fruit = Fruit restores { $heal } health.
pacman-habit-red = Red comes straight at you.
pacman-habit-pink = Pink aims ahead of you.
pacman-habit-cyan = Cyan comes round the side.
pacman-habit-orange = Orange backs off when near.
pacman-preset-easy = Easy
pacman-preset-normal = Normal
pacman-preset-hard = Hard
pacman-preset-endless = Endless
pacman-preset-easy-is = Light touches and long frights
pacman-preset-normal-is = Clear the last maze to win
pacman-preset-hard-is = Keener ghosts, and red starts outside
pacman-preset-endless-is = Harder each maze, until health runs out
pacman-first-maze = Start in maze { $level } of { $levels }
pacman-start = Press Space to start
pacman-steer = Steer with the arrows, WASD or the mouse
pacman-paused = Paused. Press Space to go on
pacman-ready = Press Space to start level { $level }
pacman-watching = Watching { $name }
pacman-unsaved = This game is not being saved
pacman-seed = Seed { $seed }
pacman-game-over = GAME OVER
pacman-victory = VICTORY!
pacman-end-of-record = END OF THE RECORD
pacman-key-quit = Q quit
pacman-key-pause = Space pause
pacman-key-mute = M mute
pacman-key-unmute = M unmute
pacman-key-speed = +/- speed { $speed }
pacman-key-steer = Steer: arrows, WASD, mouse
pacman-key-new = N new game
pacman-key-name = Type a name, then press Enter
pacman-too-small = Paused: the window is { $has } and needs to be { $needs }. Q quits.
pacman-played = { $title }, seed { $seed }.
pacman-no-terminal = cannot play in real time on this terminal ({ $cause }); try --lines

## High scores

pacman-rank = Number { $rank } in the high scores!
pacman-your-name = Your name: { $name }
pacman-rank-and-list = That is number { $rank } in the high scores. To see them: pacman-game scores
pacman-score-not-kept = the score was not kept: { $cause }
pacman-no-scores = There are no high scores yet. Finish a game on a terminal, without undo.
pacman-scores-usual = High scores
pacman-scores-under = High scores with { $rules }
pacman-record = Record
pacman-all-levels = won
pacman-scores-watch =
    The records are all in one folder. To watch the first:
    { $line }
pacman-scores-damaged = the high scores are damaged ({ $why }); mend the file, or move it away to start afresh

## Maze files

pacman-maze-counts = { $width } by { $height } tiles. Pellets: { $pellets }. Big pellets: { $big }. Ghosts: { $ghosts }.
pacman-at-column = { $file }, line { $line }, column { $column }: { $cause }
pacman-maze-too_long = the file is too large: a maze is at most { $most } by { $most } tiles, and 1 MiB
pacman-maze-empty = the maze is empty
pacman-maze-too_wide = a maze is at most { $most } tiles wide
pacman-maze-too_high = a maze is at most { $most } tiles high
pacman-maze-unknown_character = { $character } is not a maze character; use % # . o - P G F, a digit or a space
pacman-maze-no_pacman = the maze has no P for Pac-Man to start from
pacman-maze-second_pacman = this is a second P, and a maze has one Pac-Man
pacman-maze-second_fruit = this is a second F, and fruit enters at one place
pacman-maze-no_pellet = the maze has no pellet (. or o) to eat
pacman-maze-unreachable_pellet = Pac-Man cannot reach this pellet
pacman-maze-unreachable_fruit = Pac-Man cannot reach this F, where the fruit enters
