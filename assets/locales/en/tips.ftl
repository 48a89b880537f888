## Warnings

warnings-more = And { $count } more.
warnings-dismiss = Dismiss

## The tips of the first run. The arguments in them are the names of keys.

tip-number = Tip { $number } of { $count }
tip-got-it = Got it
tip-no-more = No more tips
tip-strike = Click the table to aim, turn the wheel for power, and press { $key } to strike. Or pull the cue back and let go.
tip-aim-before-cueing = Click to aim, and turn the wheel for power.
tip-guide = The gold line is the object ball's path. Walk it into a pocket with Shift-drag, or with the { $left } and { $right } keys.
tip-view = Hold { $key } to look down the cue. Drag near the ball, or with Shift, to aim finely.
tip-spin = Click the large cue ball for spin: low screws back, high follows through. Hold { $key } to magnify.
tip-hint = Stuck? { $hint } lines up a good shot. { $controls } lists every control.
tip-throw = A cut throws the ball a little thick, so allow for it. { $controls } lists every control.

## The same on a touch screen

tip-touch-strike = Tap the table to aim, set the power, and press { cue-strike }. Or pull the cue back and let go.
tip-touch-cue = Tap the table to aim, and set the power. Then hold the gold button, draw back, and push straight up.
tip-touch-fine-aim = Drag anywhere to turn the cue: the slower, the finer. The { cue-fine-aim } wheel is finer still.
tip-touch-spin = Touch the large cue ball for spin: low screws back, high follows through.
tip-touch-hint = Stuck? { cue-hint-button } lines up a good shot.
tip-touch-view = { cue-view } looks down the cue, as you would at a table.

## The first run's question

welcome-question = How do you like to play?
welcome-casual = Just for fun
welcome-club = I play a bit
welcome-tournament = Test me
# $level is Casual, Club or Tournament.
welcome-level = { $level }: { $description } You can choose again for any match.
welcome-casual-detail = The full aim guide
welcome-club-detail = A short guide
welcome-tournament-detail = Aim by eye
