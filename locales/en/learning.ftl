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
lesson-extra-turn-nudge = Count the holes from each pit to your store. You need exactly that many { stones-word }.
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

## Oware

lesson-oware-sowing-title = Sowing
lesson-oware-sowing =
    The bottom row of pits is yours. You pick up all the seeds in one pit, and drop them one by one into the next pits: to the right, then back along the top row. This is called sowing.
    <b>Sow the pit that has 4 seeds. Press its letter below.</b>
lesson-oware-sowing-nudge = Look for the pit with 4 seeds in the bottom row.
lesson-oware-sowing-praise = ⭐ Well done! One seed went to your F, and the others to F, E and D on the top row. None went in a big hole. Those are the stores, and they only hold seeds that you capture.

lesson-oware-capture-title = Capturing
lesson-oware-capture =
    If your last seed lands in the top row and makes 2 or 3 in that pit, you capture them. They go to your store on the right. The fuller store wins.
    <b>Top pit E has 1 seed. Land your last seed there!</b>
lesson-oware-capture-nudge = Count the pits from yours, round the corner, to E on the top row.
lesson-oware-capture-praise = ⭐ Captured! Your last seed made 2 in top pit E, and both went to your store.

lesson-oware-chain-title = A chain
lesson-oware-chain =
    After a capture, look at the top pit that you sowed just before. If it holds 2 or 3 as well, capture it too, and keep going backwards.
    <b>Capture three pits with one move.</b>
lesson-oware-chain-nudge = Your last seed has to land in D on the top row.
lesson-oware-chain-praise = ⭐ A chain! Top pits D, E and F held 3, 2 and 3, so you captured 8 seeds.

lesson-oware-lap-title = All the way round
lesson-oware-lap =
    A pit with 12 seeds or more goes all the way round the board. You skip the pit that they came from, so it stays empty.
    <b>Sow the pit that goes all the way round.</b>
lesson-oware-lap-nudge = Which pit has the most seeds?
lesson-oware-lap-praise = ⭐ Round you go! You skipped B, so it is empty, and your last seed went to C.

lesson-oware-feed-title = Feeding
lesson-oware-feed =
    If the other player has no seeds, you must give them some. Pits that don't reach their row are grey, and can't be played. If none reaches it, the game ends.
    <b>Feed the top row.</b>
lesson-oware-feed-nudge = Only one of your pits reaches the top row.
lesson-oware-feed-praise = ⭐ How kind! Two seeds reached the top row, so the other player can move.

lesson-oware-grand-slam-title = The grand slam
lesson-oware-grand-slam =
    A move that would capture every seed in the top row is called a grand slam. You may play it, but it captures nothing.
    <b>See for yourself: land your last seed in top pit E.</b>
lesson-oware-grand-slam-nudge = Look for the pit nearest to the top row.
lesson-oware-grand-slam-praise = ⭐ That's a grand slam. E and F hold 2 and 3, but they are all the other player has, so they stay.

lesson-oware-end-title = The end
lesson-oware-end =
    The game ends when a store holds 25 seeds or more. It also ends if the same position comes round again. Then you each keep the seeds left in your own row.
    <b>You have 23. Capture 2 more to win!</b>
lesson-oware-end-nudge = Top pit F has 1 seed. Make it 2.
lesson-oware-end-praise = ⭐ That made 25, and you each kept the 4 seeds left in your row. You win, 29 to 19!

## Avalanche and Congkak

lesson-relay-store =
    The big hole on the { $clockwise ->
        [yes] left
       *[no] right
    } is your store, and the fuller store wins. Drop a { stone-word } in as you pass, but skip the other player's store. If your last one lands in your store, you play again.
    <b>Sow the pit whose last { stone-word } lands exactly in your store.</b>
lesson-relay-store-praise = ⭐ Exactly right! Your last { stone-word } landed in your store, so you would play again.

lesson-relay-title = A relay
lesson-relay =
    If your last { stone-word } lands on other { stones-word }, pick them all up and keep sowing. This is called a relay, and each pick-up is a lift. It stops in an empty pit or in your store.
    <b>Sow the pit whose last { stone-word } lands on other { stones-word }.</b>
lesson-relay-nudge = That pit is empty, so your turn would be over. Land on other { stones-word } instead.

lesson-avalanche-sowing-praise = ⭐ Well done! D, E and F each got one stone. The last one landed in an empty pit, and that ends your turn.
lesson-avalanche-relay-praise = ⭐ A relay! Your last stone made 3 in C, so you picked those up and sowed D, E and F.

lesson-avalanche-top-row-title = Their row too
lesson-avalanche-top-row =
    A relay works in the top row too. You pick up the other player's stones, and sow them as your own.
    <b>Sow the pit whose last stone lands on stones in the top row.</b>
lesson-avalanche-top-row-nudge = Find the pit that goes past your store.
lesson-avalanche-top-row-praise = ⭐ You scored one on the way. Then you picked up 3 stones from top pit F, and sowed E, D and C.

lesson-avalanche-run-title = Think ahead
lesson-avalanche-run =
    A relay that ends in your store lets you play again. Good players look for one every turn.
    <b>Find the pit whose relay ends in your store.</b>
lesson-avalanche-run-nudge = Your last stone has to land on the stone in E first.
lesson-avalanche-run-praise = ⭐ Clever! C ended on E, and those 2 stones went to F and your store, so you would play again.

lesson-congkak-sowing =
    The bottom row of pits is yours. You pick up all the seeds in one pit, and drop them one by one into the next holes to the <b>left</b>. This is called sowing.
    <b>Sow the pit that has 3 seeds. Press its letter below.</b>
lesson-congkak-sowing-nudge = Look for the pit with 3 seeds in the bottom row.
lesson-congkak-sowing-praise = ⭐ Well done! C, B and A each got one seed. The last one landed in an empty pit, and that ends your turn.
lesson-congkak-relay-praise = ⭐ A relay! Your last seed made 3 in E, so you picked those up and sowed D, C and B.

lesson-congkak-capture =
    If your last seed lands in an empty pit in your row, and the pit opposite has seeds, you capture! Your seed and those seeds go to your store.
    <b>Your pit D is empty, and 6 seeds lie opposite. Capture them!</b>
lesson-congkak-capture-nudge = Your last seed has to land in your empty pit D. Count the steps to it.
lesson-congkak-capture-praise = ⭐ Captured! Your last seed went to your store with the 6 opposite, which makes 7 more for you.

lesson-congkak-pass-title = Passing
lesson-congkak-pass =
    A player with no seeds has to pass. The top row is empty, so you keep playing until you sow a seed into it.
    <b>Sow the pit that keeps your seeds out of the top row.</b>
lesson-congkak-pass-nudge = That would give the other player a seed to sow. Try a smaller pit.
lesson-congkak-pass-praise = ⭐ The other player still has no seeds and passes, so it is your turn again.

lesson-congkak-end =
    The game ends when both rows are empty. Then the fuller store wins.
    <b>Sow the very last seed.</b>
lesson-congkak-end-nudge = Only one of your pits has a seed.
lesson-congkak-end-praise = ⭐ Both rows are empty. You win, 50 to 48!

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
puzzle-forced = Now only one of your pits can be played, so there is nothing to find. <b>Sow it.</b>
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
