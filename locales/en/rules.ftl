### The rules, to read and to print.

preset-title = { $preset ->
   *[traditional] Traditional
    [quick] Quick
    [young] Young
    [museum] Museum
    [kalah] Kalah
    [chakot] Chakot
}
preset-gist = { $preset ->
   *[traditional] the classic game with 48 stones
    [quick] a short game with 24 stones, good for learning
    [young] the simplest game, for young players
    [museum] the game with 36 counters from a museum leaflet
    [kalah] the game in most boxed sets and apps
    [chakot] ten holes in a boat, after Thailand's Main Chakot
}
preset-changed = { preset-title } (changed)
pits = { $pits ->
    [one] { $pits } pit
   *[other] { $pits } pits
}

## In two lines, for a challenge.

brief-board = <b>{ $title }</b>: { pits } each, { stones } in a pit. The fuller store wins.
brief-extra-turn = { $on ->
    [yes] End in your store to play again.
   *[no] No extra turns.
}
brief-capture = { $capture ->
    [always] End in an empty pit of yours to capture that stone and any opposite.
    [when-opposite] End in an empty pit of yours, opposite some stones, to capture them and yours.
    [opposite-only] End in an empty pit of yours to capture the stones opposite.
   *[none] No captures.
}

## Step by step.

step-board = You have a row of { pits } with { stones } in each. The big hole at your right hand is your store. Roll a die each: the higher roll goes first.
step-sow = On your turn, pick up all the stones in one of your pits. Drop them one by one into the next holes, going round toward your store. This is called sowing.
step-stores = Drop a stone in your own store as you pass, but skip the other player's store.
step-extra-turn = { $on ->
    [yes] If your last stone lands in your store, play again.
   *[no] Then it is the other player's turn. There are no extra turns.
}
step-capture = { $capture ->
    [always] If your last stone lands in an empty pit in your row, you capture! That stone and any stones in the pit opposite go to your store.
    [when-opposite] If your last stone lands in an empty pit in your row, and the pit opposite has stones, you capture! Your stone and those stones go to your store.
    [opposite-only] If your last stone lands in an empty pit in your row, you capture! The stones in the pit opposite go to your store. Your own stone stays.
   *[none] Nobody captures in this game.
}
step-end = The game ends when one row is empty. Stones left in the other row go to that player's store. The fuller store wins.

## /mancala rules

rules-title = { $title } rules
rules-about = { $preset ->
    [chakot] { preset-title } is { preset-gist }. We found no record of Main Chakot's own rules, so this is the Museum game on that board.
    [young] { preset-title } is { preset-gist }. When you are ready, switch on <code>extra-turn</code> or <code>capture</code> in a challenge, one at a time.
   *[other] { preset-title } is { preset-gist }.
}
rules-origin = Mancala is a very old family of sowing games, played across Africa and Asia.
button-learn = Learn these rules
rules-others = Read about other rules

## /mancala print

print-here = Here is a board to print on A4 or Letter paper. Colour it in, and play with beans or pennies.
print-alt-text = A Mancala board in outline, with its rules, to print
print-title = Mancala: { $title }
print-making = Make a board from card and string
print-making-card = Colour in this board and glue it to a piece of card, such as a cereal box.
print-making-string = Glue a loop of string round each hole, so that the stones stay in. Let it dry.
print-making-stones = Find { $count ->
    [one] a bean, a button or a penny
   *[other] { $count } beans, buttons or pennies
}, and play!
