### Why a move was a mistake. Both players read these, so none says "you".
###
### $name is the opponent, $played the mistake and $better the better move. $moves is a list of pits.
### What is not proven says "probably".

# $after is the rest of the mover's turn, which is $own moves long.
refutation-now = { $own ->
    [0] Now
   *[other] Even with { $after } next,
}
refutation-plays = { $exact ->
    [yes] plays
   *[no] probably plays
}
refutation-guess = { $exact ->
    [yes] {""}
   *[no] { $better } is probably better.{" "}
}
refutation-best-play = { $exact ->
    [yes] best play
   *[no] what is probably best play
}
refutation-instead = { $instead ->
    [0] none
   *[other] only { $instead }
}

refutation-allows-capture = { refutation-now } { $name } { refutation-plays } { $moves } and captures { stones }.
refutation-allows-extra-turns = { refutation-now } { $name } { refutation-plays } { $moves } and gets { $count ->
    [one] an extra turn
   *[other] { $count } extra turns
}.
refutation-allows-harvest = { refutation-now } { $name } { $exact ->
    [yes] starts
   *[no] probably starts
} with { $pit } and wins { stones } in one turn. After { $better } it would have been { refutation-instead }.
refutation-misses-capture = { refutation-guess }{ $length ->
    [one] { $moves }
   *[other] Playing { $moves } in one turn
} would have captured { stones }.
refutation-misses-extra-turn = { refutation-guess }{ $better } would have ended in the store, for an extra turn.
refutation-misses-run = { refutation-guess }Starting with { $better } would have given { $count } moves in a row: { $moves }.
refutation-misses-harvest = Starting with { $better } would { $exact ->
    [yes] have
   *[no] probably have
} won { stones } in this turn. { $played } wins { refutation-instead }.
refutation-allows-later-capture = Now { refutation-best-play } goes { $moves }. Then { $name } plays { $pit } and captures { stones }.
refutation-misses-later-capture = After { $better }, { refutation-best-play } goes { $moves }. Then { $pit } would have captured { stones }.
refutation-ends-game = { $played } ends the game, and { $name } keeps the { stones } left on that side.
refutation-allows-sweep = With { refutation-best-play }, the game now ends with { stones } left for { $name } to keep. After { $better } it would have been { refutation-instead }.
refutation-misses-sweep = With { refutation-best-play }, { $better } would have saved up { stones } to keep when the game ends. { $played } saves { refutation-instead }.
refutation-gives-stones = { refutation-guess }{ $played } drops { stones } on { $name }'s side, and { $better } would have dropped { refutation-instead }.
refutation-gradual = { $better } { $exact ->
    [yes] works
   *[no] probably works
} out better a little at a time. The line begins { $moves }.
