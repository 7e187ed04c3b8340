### Hints and reviews. Only what the solver has proven is stated as a fact.

hint-try = 💡 Try <b>{ $pit }</b>.
hint-relay = It starts a relay of { lifts }.
hint-only-move = It's the only move you have.
hint-ends-game = It ends the game.
hint-captures = It captures { stones }.
hint-extra-turn = Your last { stone-word } lands in your store, so you play again.
hint-saves-stones = It saves the { stones } in your pit { $pit } from being captured.
hint-sets-up-capture = It gets a capture ready for your next turn.
hint-sets-up-extra-turn = It gets a pit ready to land in your store next time.
hint-scores = It puts { stones } in your store.
hint-keeps-stones = It keeps your { stones-word } on your own side.
hint-long-term = { $count ->
    [0] It wins nothing at once, but works out best later on.
   *[other] It puts { stones } in your store. Another move gets more now, but this one works out best later on.
}
hint-is-seen = <b>{ $name }</b> can see that you took a hint, but not what it says.
hint-proven = { $standing ->
    [ahead] If you both play perfectly from here, you win by { stones }.
    [level] If you both play perfectly from here, it's a draw.
   *[behind] If you both play perfectly from here, you lose by { stones }. But everyone makes mistakes, so keep going!
}
hint-guessed = I can't see to the end yet. { $standing ->
    [ahead] My guess is that you're ahead.
    [level] My guess is that it's level.
   *[behind] My guess is that you're behind, but keep going!
}

## /mancala review

review-progress = Reviewing the game: { $done } of { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
review-title = Review
review-about = The chart shows who would win, and by how many { stones-word }, with perfect play after each move.
review-accuracy = Accuracy: { $south }, { $north }
review-accuracy-of = <b>{ $name }</b> { $exact ->
    [yes] { $percent }%
   *[no] about { $percent }%
}
review-no-choices = <b>{ $name }</b> had no choices
review-left-out = The opening is too like a rated or tournament game that you're still playing, so I've left out { $count ->
    [one] the first move
   *[other] the first { $count } moves
} and count from there.
review-see-why = Press a moment to see why.
# $why is the refutation of the move from $pit.
review-why = <b>Why not { $pit }?</b> { $why }
review-no-mistakes = I found no move that turned the game. Well played!
review-estimated = Some positions were too deep to prove. Their numbers are estimates, and the chart marks them. Ask for the review again, and I'll look deeper.
review-looking-deeper = ⏳ I'm looking deeper, for up to half a minute. This message will change when I'm done.
review-losing-move = { $exact ->
    [yes] <b>This move lost the game.</b>
   *[no] <b>This looks like the move that lost the game.</b>
}
review-gave-away-win = { $exact ->
    [yes] <b>This move gave away the win.</b>
   *[no] <b>This looks like the move that gave away the win.</b>
}
# The game stopped early, and $name would have won by $count stones, or drawn.
review-given-up = <b>{ $name }</b> { $stopped ->
    [resigned] resigned
    [out-of-time] ran out of time
   *[agreed] agreed to a draw
} in a { $count ->
    [0] drawn position: perfect play from there ends level
   *[other] winning position: perfect play from there wins by { stones }
}{ $exact ->
    [yes] {""}
   *[no] {" "}(an estimate)
}.
review-lost-from-start = { $exact ->
    [yes] For <b>{ $name }</b>, this game was lost from the start
   *[no] For <b>{ $name }</b>, this game looks lost from the start
}: <b>{ $other }</b> began with a winning position and never let it go.
review-mistake = <b>{ $name }</b> sowed { $pit }. <b>{ $better }</b> was better, by { $exact ->
    [yes] { stones }
   *[no] about { stones } (an estimate)
}.
review-moment = { $page ->
    [chart] Moment { $number }, move { $ply }: { review-mistake }
   *[board] On this board, { review-mistake }
}
review-moment-title = Moment { $number }: move { $ply }
review-after-better = Perfect play after { $pit }: { review-outlook }.
review-perfect-play = { $when ->
    [after-real] Perfect play after the real move: { review-outlook }.
    [start] At the start: { review-outlook }.
   *[end] At the end: { review-outlook }.
}
review-outlook = { $count ->
    [0] a draw
   *[other] <b>{ $name }</b> wins by { stones }
}{ $exact ->
    [yes] {""}
   *[no] {" "}(an estimate)
}
review-alt-text = A chart of the result under perfect play, move by move.
button-chart = Chart
button-moment = Moment { $number }
