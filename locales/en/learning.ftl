### Lessons and puzzles.

lesson-heading = Lesson { $number } of { $total }: { $title }
# $nudge is the lesson's own advice.
lesson-wrong-try = Good try! Pit { $pit } has { stones }, so it would end in { $place ->
    [store] your store
    [south] your pit { $landed }
   *[north] { $landed } on the top row
}. { $nudge }
lesson-rules = { $title } rules
lesson-finished = You have finished every lesson!
lesson-last = That's every rule.
lesson-offer-game = Ready for a game against the Beginner bot?
lesson-game-is-open = Your game against the Beginner bot is waiting for you.
button-next-lesson = Next lesson
button-first-game = Play the Beginner bot
button-back-to-game = Back to my game
button-start-over = Start the lessons again

lesson-sowing-title = Sowing
lesson-sowing =
    The bottom row of pits is yours. You pick up all the stones in one pit, and drop them one by one into the next holes to the right. This is called sowing.
    <b>Sow the pit that has 3 stones. Press its letter below.</b>
lesson-sowing-nudge = Look for the pit with 3 stones in the bottom row.
lesson-sowing-praise = ⭐ Well done! Pit { $pit } is empty now, and { $first }, { $second } and { $third } each got one stone.

lesson-store-title = Your store
lesson-store =
    The big hole on the right is your store. Stones in it are yours to keep, and whoever has the most at the end wins. You drop one in each time you sow past it.
    <b>Sow a pit that reaches your store.</b>
lesson-store-nudge = Find a pit near your store with enough stones to get there.
lesson-store-praise = ⭐ You scored! One stone went to { $first }, one went to your store, and the rest carried on along the top row.

lesson-skipping-title = Their store
lesson-skipping =
    The big hole on the left is the other player's store. You never drop a stone in it. You jump over it, and carry on in your own row.
    <b>Sow the pit with enough stones to go all the way round.</b>
lesson-skipping-nudge = It takes lots of stones to go all the way round. Which pit has the most?
lesson-skipping-praise = ⭐ Round you go! Their store still has 3 stones, because you skipped it. Your last two stones went to A and B.

lesson-extra-turn-title = Play again
lesson-extra-turn =
    If your very last stone lands in your store, you get another turn straight away.
    <b>Sow the pit whose last stone lands exactly in your store.</b>
lesson-extra-turn-nudge = Count the holes from each pit to your store. You need exactly that many stones.
lesson-extra-turn-praise = ⭐ Exactly right! The 3 stones went to { $first }, { $second } and your store, so you would play again.

lesson-capture-title = Capturing
lesson-capture =
    { step-capture }
    <b>Your pit D is empty, and 6 stones lie opposite. Capture them!</b>
lesson-capture-nudge = Your last stone has to land in your empty pit D. Count the steps to it.
lesson-capture-praise = ⭐ Captured! Your last stone landed in the empty pit D. { $stays ->
    [yes] It stays there, and the 6 stones opposite went to your store.
   *[no] It went to your store with the 6 opposite, which makes 7 more for you.
}

lesson-end-title = The end
lesson-end =
    The game ends as soon as one row is empty. Any stones left in the other row go to that player's store. Then the fuller store wins.
    <b>Sow your last pit to end the game.</b>
lesson-end-nudge = Only one of your pits has stones.
lesson-end-praise = ⭐ Your row is empty, so the other player got the 4 stones left in theirs. You win, 14 to 10!

## /mancala puzzle

difficulty = { $difficulty ->
   *[easy] Easy
    [medium] Medium
    [hard] Hard
}
puzzle-daily-title = Puzzle for { $date } · { difficulty }
puzzle-practice-title = Practice puzzle · { difficulty }
puzzle-task = You have the bottom row, and you can win this game. <b>Only one pit wins. Which one?</b>
puzzle-right = ✅ That's right!
puzzle-next = <b>Find the next winning move.</b>
puzzle-forced = Now only one of your pits has stones, so there is nothing to find. <b>Sow it.</b>
# The moves that show why follow.
puzzle-wrong = <b>Not quite.</b> { $next ->
    [over] { $pit } ends the game, and you don't win:
    [again] After { $pit } you play again, but even your best moves don't win:
   *[bot] After { $pit }, the bot can stop you winning, like this:
}
puzzle-progress = Move { $number } of { $total } · { $rules } rules
puzzle-solved = ⭐ <b>Solved!</b> { $over ->
    [yes] You won the game.
   *[no] With good play, the bot can't stop you now.
} { $squares }
puzzle-streak = Your streak: <b>{ days }</b>. { $now ->
    [yes] Today's puzzle is ready too.
   *[no] The next puzzle comes { $time }.
}
puzzle-squares = 🟩 found first time · 🟨 found after another try
puzzle-shared =
    <b>{ $name }</b> solved the Mancala puzzle for { $date }!
    { $squares } · streak: { days }
    Your turn: <command>puzzle</command>
button-share = Share my result
button-practice = { difficulty } puzzle
button-try-again = Try again
button-todays-puzzle = Today's puzzle
button-yesterdays-puzzle = Finish yesterday's puzzle
