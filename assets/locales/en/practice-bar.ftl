## The bars round the practice table

practice-bar-tables = Tables
practice-bar-drills = Drills
practice-bar-share = Share
practice-bar-save = Save
# For a screen reader. $ball is such as "red" or "9".
practice-bar-add-named-ball = Add { $ball }
practice-bar-add-a-ball = Add a ball
# Before a row of balls.
practice-bar-add = Add
practice-bar-remove = Remove
practice-bar-remove-tip = Or right-click a ball
practice-bar-clear = Clear
practice-bar-redo = Redo

## What has just gone, and how to have it back. Undo is a button.

practice-bar-cleared = { $count ->
    [one] One ball is taken off. Undo puts it back.
   *[other] { $count } balls are taken off. Undo puts them back.
}
practice-bar-table-replaced = Undo brings back the table that you had before.
practice-bar-attempt-given-up = Your attempt at { $drill } is given up, with a score of { $score }.
practice-bar-shot-replaced = This shot has taken the place of the last one that you were sent.

## Keeping the table from one run of the game to the next

practice-file-not-saved = The practice table is not being saved: { $error }
practice-file-not-restored = A practice table could not be brought back: { $error }
# Follows the file's name.
practice-file-plays-otherwise = its strokes no longer come to the same score, so the attempt starts again

## A drill

practice-bar-show-me = Show me
practice-bar-start-again = Start again
# These two follow the score, in a row of short items.
practice-bar-your-best = your best { $best }
practice-bar-no-stars = no stars with help
practice-bar-new-best = A new personal best: { $score }.
practice-bar-result-copied = The result is copied, ready to paste.
practice-bar-your-turn = Your turn
practice-bar-try-again = Try again
practice-bar-copy-result = Copy the result
practice-bar-next-drill = Next drill
practice-bar-calendar = Calendar
# First in a row of short items.
practice-bar-daily-attempt = { $is_scored ->
    [yes] Scored attempt
   *[no] Practice
}
practice-bar-level = Level: { $level }
practice-level-title = Practise at
practice-level-starts-again = Another level starts this drill again.
practice-bar-this-pocket = This pocket

## A shot that someone has shared

practice-bar-try-it = Try it yourself
practice-bar-set-up-again = Set it up again
practice-bar-watch-again = Watch again

## Balls on the practice table. $number is empty, or tells one of a colour from the next: "red3".

ball-label-cue = cue{ $number }
ball-label-white = white{ $number }
# The second cue ball at billiards.
ball-label-spot = spot{ $number }
ball-label-red = red{ $number }
ball-label-yellow = yellow{ $number }
ball-label-green = green{ $number }
ball-label-brown = brown{ $number }
ball-label-blue = blue{ $number }
ball-label-pink = pink{ $number }
ball-label-black = black{ $number }
