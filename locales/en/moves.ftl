### A position and a move, told in words.

row = { $side ->
    [south] bottom row
   *[north] top row
}

# $pits is a list such as "A 4, B 0".
board-row = { $name }, { row }: { $pits }. Store: { $store }.
board-direction = Stones go along the bottom row from { $first } to { $last }, then back along the top row. Each row ends at its store. Pits with the same letter face each other.
board-alt-text = Mancala board. { $board } Position { $notation }
board-to-move = To move: { $name }.
board-over = The game is over.

## One player's turn. $count moves, from the pits in $earlier, ended in the store before the one from $pit.

move-sowed = <b>{ $name }</b> sowed { $count ->
    [0] { $pit }
    [one] { $earlier }, landing in the store, then sowed { $pit }
   *[other] { $earlier }, landing in the store each time, then sowed { $pit }
}
move-landed-in-pit = { move-sowed } and landed in { $landed } on the { row }.
move-landed-in-store = { move-sowed } and landed in the store{ $again ->
    [yes] : play again.
   *[no] .
}
move-captured = { move-sowed } and captured { $total } from column { $column }: the last stone landed in an empty pit, { $taken ->
    [own] so it went to the store.
    [both] and went to the store with the { $opposite } opposite.
   *[opposite] so the { $opposite ->
        [one] { $opposite } stone
       *[other] { $opposite } stones
    } opposite went to the store.
}
move-swept = { $side ->
    [south] The top row is empty, so the game ends.
   *[north] The bottom row is empty, so the game ends.
} <b>{ $name }</b> got the { stones } left in the { row }.
move-both-rows-empty = Both rows are empty, so the game ends.
