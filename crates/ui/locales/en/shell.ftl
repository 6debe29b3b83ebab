## Everywhere

list-separator = {", "}
list-either = { $items } or { $last }
error = error: { $message }
warning = warning: { $message }
player = Player
bot = Bot
who-plays = Who is playing?

## At the prompt

welcome = { $title }, seed { $seed }. Type help or rules at any time.
help =
    At every prompt:
      rules      how the game is played     show       draw the position again
      moves      what you can do now        hint       ask for advice
      undo       take back the last move    history    what everyone has done
      save FILE  write the game to a file   quit       leave the game
      review     see what went wrong        again      start the next game
you-can = You can type: { $actions }
try-moves = Type moves to see what you can do, or help.
try-help = Type help to see what you can do.
did-you-mean = That is not a command. Did you mean { $command }?
too-long = That line is longer than the limit of 64 KiB.
name-needed = Start the line with your name, as in "{ $name } 3*8*1*1".
in-step = Step { $number } is refused, so none was taken. { $cause }
bad-wait = Say how many milliseconds, as in "wait 500".
undone = The last move by { $name } is taken back.
nothing-to-undo = There is nothing of yours to take back.
history-of = { $name }: { $actions }
nothing-yet = nothing
hand-over = Pass the keyboard to { $name }, then press Enter.
press-enter = Press Enter to leave.

## The end of a game

game-over = The game is over.
after-the-end = Type review to go over the game, again for the next one, or quit.
winner = { $name } wins.
winners = { $names } share the win.
no-winner = Nobody wins.
lost-on-time = { $name } runs out of time, so { $winner } wins.
drawn-on-time = { $name } runs out of time, but the opponent could not win. It is a draw.
clock-only-in-play = --clock is for play; give engines in other commands --movetime
forfeits = { $name } forfeits: { $cause }.
forfeits-with-detail = { $name } forfeits: { $cause } ({ $detail }).
forfeit-missing = the program could not be started
forfeit-late = it did not answer in time
forfeit-silent = it stopped without an answer
forfeit-flooded = it wrote far more than an answer
forfeit-illegal = its answer was refused

## The command line

flag-before-command = put --{ $flag } after "{ $command }"
people = a game cannot have { $count } players
unknown-seat = "{ $seat }" is not a seat; use a name, bot:random, bot:greedy, bot:search[:NODES], bot:mcts[:N] (N up to a million), exec:COMMAND, uci:COMMAND or gtp:COMMAND
bad-command = "{ $seat }" has no command, or a quote that is not closed
no-such-player = this game cannot be played by { $seat }
too-many-players = --players gives { $given } players, but the game seats { $seats }
level-unused = --level or --elo changes nothing, as no seat is a plain bot:search
name-outsiders = the record has the player "{ $seat }"; a record never starts a program, so give the seats again with --players
bad-opening = the game cannot go on from that file, as its rules refuse "{ $action }"
opening-ended = the game cannot go on from that file, as the rules had ended it before "{ $action }"
no-people = a simulation has no seat for a person such as "{ $name }"; use bot:random or another program
no-seed = cannot draw a fresh seed ({ $cause }); give one with --seed

## Files

cannot-read = cannot read { $file }: { $cause }
cannot-write = cannot write { $file }: { $cause }
cannot-print = cannot write the output: { $cause }
cause-missing = there is no such file or folder
cause-denied = permission is denied, or the place is read-only
cause-full = the disk is full
cause-folder = it is a folder
file-exists = { $file } exists already; choose another name, or run with --force to replace it
no-home = there is no home folder to keep games in
in-file = { $file }: { $cause }
first-game-only = { $file } has more than one game; going on from the first
at-line = { $file }, line { $line }: { $cause }

## Saved games

saved = Saved to { $file }.
cannot-export = This game cannot be written as { $format }. Try "save game.jsonl".
file-needed = Say where, as in "save game.jsonl".
save-foreign = --save keeps a record of its own kind, such as game.jsonl; to export, type "save { $file }" during the game
in-use = { $file } is being played in another process
not-saving = this game is no longer being saved: { $cause }
nothing-to-resume = there is no unfinished game to resume
how-to-resume = The game is saved. To go on: { $line }
how-to-replay =
    To see the game again:
    { $line }
record-torn = { $file }, line { $line } was cut short and is left out
record-empty = the file is empty
record-too-long = the line is longer than the limit of 1 MiB (8 MiB for the first)
record-not-utf8 = the text is not UTF-8; save it again as UTF-8
record-header = this is not the header of a saved game ({ $why })
record-foreign = this is not one of Parlor's own records; to go on from such a game, use { $line } FILE
record-newer = format { $format } is from a newer Parlor; upgrade to open it
other-game = this belongs to another game, { $game }
record-config = the settings cannot be played ({ $why })
record-players = the players do not match the seats
record-damaged = the line is damaged: it is not an action, an undo or a forfeit
record-refused = the game does not allow this here ({ $why })
replay-welcome = { $title }, seed { $seed }. Actions: { $actions }.
unfinished = The game is unfinished.

## Simulation

run-heading =
    { $title }, seed { $seed }. Games: { $first ->
        [0] { $games }.
       *[other] { $games }, from game { $first }.
    }
run-player = Player
run-wins = Wins
run-interval = 95% interval
run-exact = Exact
run-mean-score = Mean score
run-forfeits = Games forfeited by player { $name }: { $games }
run-endings = Endings: { $endings }
run-length = Actions in a game: { $mean } on average
run-length-exact = Actions in a game: { $mean } on average (exactly { $exact })
run-lengths = Games by their number of actions
run-scores = Scores of all seats
run-digest = Digest { $digest }
ending-forfeit = forfeit
in-game = game { $index }: { $what }
took = Done in { $seconds } s.
merge-different = these are not shards of one run: they differ in "{ $setting }"
file-is-input = { $file } is one of the inputs, so it is not replaced; choose another name
file-changed = { $file } was changed or removed by another program, so the last move is not saved in it
file-foreign = { $file } is a { $format } file, not text; unpack or export it first (.gz, .zst and a .zip of one file are read as they are)
cause-cut-short = it is cut short
cause-too-large = it would pass the limit on the size of a file
cause-expands = it expands to more than 200 times its size; unpack it first
encoding-bad-bytes = some bytes could not be decoded, and were replaced; name the right encoding with --encoding
encoding-guessed = { $file } is not UTF-8, and was read as { $encoding }; if its text looks wrong, name the right one with --encoding
games-total = Games read: { $games }. With an error: { $bad }.
games-left-out = games left out of the output for their errors: { $bad }
output-kept = { $file } is left as it was, as the run did not succeed; write to a new file to get what was sound
cannot-seat = { $seat } cannot take its seat: { $cause }
thinking = { $name } is thinking...
level-is =
    { $bots ->
        [1] The bot plays
       *[other] The bots play
    } at level { $level } of 8.
rating-is =
    { $bots ->
        [1] The bot plays
       *[other] The bots play
    } at a rating of about { $rating }.
level-and-rating-are =
    { $bots ->
        [1] The bot plays
       *[other] The bots play
    } at level { $level } of 8, a rating of about { $rating }.
level-can-change = { $level } To change that, type level and a number.
bad-level = A level is a whole number from 1 to 8, as in "level 3".
no-level = No bot here plays at a level.
bad-seed = Type again alone, or with a seed, as in "again 7".
next-record = This game is saved in { $file }.
nothing-played = no game has been saved yet; play one at a terminal, or name a file
no-such-game = there is no file { $number }, and no game of that number; "{ $command } games" lists them
resume-compressed = { $file } is compressed, so the game cannot be written on in it; unpack it first
file-named-compressed = { $file } would not be compressed; leave .gz or .zst off the name
level-after-the-end = This game is over. Type again, and then change the level.
