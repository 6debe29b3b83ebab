usage-usage = Usage:
usage-commands = Commands
usage-options = Options
usage-arguments = Arguments
usage-everywhere = Everywhere
usage-examples = Examples:
usage-values = {" "}[possible values: { $values }]
usage-default = {" "}[default: { $value }]
usage-any-options = [OPTIONS]
usage-any-command = [COMMAND]
usage-more = For every command and option: { $command } --help
usage-unknown = there is no option or command "{ $word }"
usage-no-value = { $flag } needs a value
usage-bad-value = { $flag } cannot be "{ $value }"
usage-conflict = { $flag } cannot be used with { $other }
usage-missing = { $flag } is missing
usage-unreadable = the command line cannot be read
usage-meant = Did you mean { $word }?
usage-files =
    { $format ->
        [pgn] A record or a PGN file
        [sgf] A record or an SGF file
       *[none] A record
    }
usage--players = A number of people, or the seats in order. A seat is a name, bot, { $seats }
usage-compare--players = The players to compare: { $seats }
usage-replay--file = { usage-files }, or a number from `games`; - for standard input
usage-review--file = { usage-files }, or a number from `games`; - for standard input [default: the last game played]
usage-practice--file = { usage-files } to find mistakes in [default: the saved games]
usage-chess-review--output = Write the game as PGN, with the review among its notes
usage-review--output = Write the game as SGF, with the review among its notes
usage-chess--openings = Start the games from FILE: FEN or EPD lines, or PGN
usage--openings = Start the games from the SGF FILE
usage-chess-practice--puzzles = Solve the problems of an EPD or PGN file, in order
usage-practice--puzzles = Solve the problems of an SGF file, in order
usage--engine =
    Let another program judge the moves: { $format ->
        [pgn] uci:COMMAND
       *[sgf] gtp:COMMAND
    }
