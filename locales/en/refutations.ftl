### Why a move was a mistake. Both players read these, so none says "you".
###
### $name is the opponent, $played the mistake and $better the better move. $moves is a list of
### $length pits. What is not proven says "probably".

refutation-run = { $most }, then { $last }
# After the mistake its player has $own more moves, the first of which is $after.
refutation-now = { $own ->
    [0] Now
    [1] Even with { $after } next,
   *[other] When that turn is over,
}
refutation-reply = { refutation-now } { $name } { $exact ->
    [yes] plays
   *[no] probably plays
} { $length ->
    [one] { $moves }
   *[other] { $moves },
}
refutation-guess = { $exact ->
    [yes] {""}
   *[no] It's probably because{" "}
}
refutation-instead = { $instead ->
    [0] none
   *[other] only { $instead }
}

## What the opponent can do now.

refutation-allows-capture = { refutation-reply } and captures { stones }.
refutation-allows-extra-turns = { refutation-reply } and gets { $length ->
    [one] an extra turn
   *[other] { $length } extra turns
}.
refutation-allows-harvest = { refutation-now } { $name } { $exact ->
    [yes] starts
   *[no] probably starts
} with { $pit } and collects { stones } in one turn. With best play after { $better }, it would have been { refutation-instead }.
refutation-allows-later-capture = { $exact ->
    [yes] Now best play goes
   *[no] Now play probably goes
} { $moves }. Then { $name } plays { $pit } and captures { stones }.
refutation-allows-gains = With best play, { $name } { $exact ->
    [yes] now collects
   *[no] now probably collects
} { stones } in the next { $turns } turns. After { $better } it would have been { refutation-instead }.
refutation-ends-game = { refutation-guess }{ $played } ends the game, and { $name } keeps the { stones } left on that side.
refutation-allows-sweep = With best play, { $name } { $exact ->
    [yes] now keeps
   *[no] now probably keeps
} { stones } left over at the end. After { $better } it would have been { refutation-instead }.
refutation-gives-stones = { refutation-guess }{ $played } drops { stones } on { $name }'s side, and { $better } would have dropped { refutation-instead }.

## What was missed.

refutation-misses-capture = { refutation-guess }{ $length ->
    [one] { $moves }
   *[other] { $moves },
} would have captured { stones }.
refutation-misses-extra-turn = { refutation-guess }{ $better } would have ended in the store, for an extra turn.
refutation-misses-run = { refutation-guess }{ $better } would have started { $length } moves in a row: { $moves }.
refutation-misses-harvest = With best play, a turn that starts with { $better } { $exact ->
    [yes] collects
   *[no] probably collects
} { stones }. Starting with { $played } collects { refutation-instead }.
refutation-misses-gains = With best play, starting with { $better } { $exact ->
    [yes] collects
   *[no] probably collects
} { stones } in { $turns } turns. Starting with { $played } collects { refutation-instead }.
refutation-misses-later-capture = { $exact ->
    [yes] { $better } would have
   *[no] { $better } would probably have
} set up a capture. The moves go { $better }, { $moves }, and then { $pit } takes { stones }.
refutation-misses-sweep = With best play, { $better } { $exact ->
    [yes] saves
   *[no] probably saves
} up { stones } to keep at the end of the game. { $played } saves { refutation-instead }.

refutation-gradual = { $better } { $exact ->
    [yes] works out better, a little at a time. Best play begins { $moves }.
   *[no] probably works out better, a little at a time. Play might begin { $moves }.
}
