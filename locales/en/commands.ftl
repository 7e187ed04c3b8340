### What the command picker says. Discord allows 100 characters a line.

command-root = Play Mancala with a friend or with the bot
command-challenge = Ask a friend to play, or anyone who wants to
# On a member's menu, where Discord allows 32 characters.
command-challenge-member = Challenge to Mancala
command-play = Play against the bot
command-learn = Learn to play in a few minutes
command-puzzle = Solve today's puzzle, or practise
command-tournament = Host a tournament in this channel
command-lobby = Find a game to play or to watch
command-games = List your open games and challenges
command-board = Post your game's board again
command-resign = Give up a game in this channel
command-leaderboard = See this server's best players
command-profile = See a player's rating and record
command-history = Look through your finished games, or export them
command-replay = Watch your last game, stone by stone
command-review = See what the coach thinks of your last game
command-analyse = Try moves on a board, and see what each is worth
command-rules = Read how to play, and choose a game
command-print = Get a board to print and colour in
command-preferences = Choose reminders, colours, animation and a text board
command-forget-me = Remove everything the bot knows about you
command-help = See what the bot can do

option-opponent = Who to ask. Leave it out and anyone may accept
option-one-device = Play both sides here, with someone beside you?
option-moves = Moves such as CFB, or a position (the start if you leave it out)
option-rules = Which rules (Traditional if you leave it out)
option-learn-rules = Which rules to learn
option-stones = How many stones each pit starts with
option-pits = How many pits each player has
option-extra-turn = Play again when your last stone lands in your store?
option-capture = What you take when your last stone lands in an empty pit of yours
option-start = Shuffled is a new, fair start each game
option-rated = Count for the leaderboard? (Yes if you leave it out)
option-clock = How much time (3 days a move if you leave it out)
option-format = What kind (Swiss if you leave it out)
option-tournament-clock = How much time (5+3 if you leave it out)
option-at = When it starts, like 19:30 or 15m (when you say, if you leave it out)
option-rounds = How many rounds a Swiss has
option-minutes = How long an arena lasts (30 if you leave it out)
option-one-game = One game from a shuffled start, instead of two?
option-level = How well the bot plays (Easy if you leave it out)
option-practice = Get a practice puzzle instead of today's
option-ranking = Which table (Rating if you leave it out)
option-game = Which game (Kalah if you leave it out)
option-profile-game = Which game (all if you leave it out)
option-player = Whose profile (yours if you leave it out)

choice-preset = { preset-title }{ $preset ->
    [quick] : a short game
    [young] : the simplest
   *[other] {""}
}
choice-whole-game = { $minutes }+{ $increment }: { $minutes } minutes each, +{ $increment } s a move
choice-capture = { $capture ->
    [always] Always: your stone and any stones opposite
    [when-opposite] When opposite: both, but only if there are stones opposite
    [opposite-only] Opposite only: just the stones opposite
   *[none] None: no captures
}
choice-format = { $format ->
   *[swiss] Swiss: everyone plays every round
    [knockout] Knockout: lose and you're out
    [arena] Arena: play until time is up
}
choice-start = { $start ->
   *[usual] Usual
    [shuffled] Shuffled
}
choice-level = { level }: { $level ->
    [beginner] for your first games
    [easy] makes plenty of mistakes
    [medium] looks a little way ahead
    [hard] seldom slips
   *[master] plays the best move it can prove
}

## /mancala help

help-title = Mancala
# With its commands and the longest address of a policy, this page only just fits in a message.
help-commands =
    Move stones round the board, and collect the most.
    <b>New here?</b> <command>learn</command> teaches you.

    <b>Play</b>
    <command>challenge</command> ask a friend, or anyone. With <code>one-device</code>, share your phone
    <command>play</command> against me
    <command>lobby</command> find a game to play or watch
    <command>tournament</command> host a tournament
    <command>puzzle</command> today's puzzle
    <command>games</command> your open games
    <command>board</command> bring your board back
    <command>resign</command> give up

    <b>Look back</b>
    <command>leaderboard</command> and <command>profile</command> who is doing well
    <command>history</command> your finished games
    <command>replay</command> and <command>review</command> your last game
    <command>analyse</command> try any moves

    <b>More</b>
    <command>rules</command> how each game goes
    <command>print</command> a paper board
    <command>preferences</command> reminders and looks
help-managers = <code>/mancala-admin</code> run this server's club
help-privacy =
    <b>What I store</b>
    Your Discord id, names, games, tournaments, ratings, lessons, puzzles, analysis and preferences. I can't read your messages. <command>forget-me</command> removes it all.
help-policy = <a>Read the privacy policy</a>
