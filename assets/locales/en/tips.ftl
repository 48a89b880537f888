## Warnings

warnings-more = And { $count } more.
warnings-dismiss = Dismiss

## The tips of each assist level. Most are followed by a sentence from how-to.ftl.

tip-number = Tip { $number } of { $count }
tip-got-it = Got it
tip-no-more = No more tips
tip-cue-by-hand = At this level you cue by hand.
tip-guide = The gold line is where the ball will go: walk it into a pocket.
tip-short-lines = The lines are true, but they stop short. Picture where they lead before you cue.
tip-throw = A cut drags the ball a little thick of the gold line, so aim a shade thinner.
tip-by-eye = There is no ghost ball: you aim by eye.
tip-spin = Low on the cue ball screws it back, and high follows through.
tip-side = Side spin pushes the cue ball off the line that you see, so use it sparingly and allow for it.
tip-hint = Stuck? { cue-hint-button } lines up a good shot.
tip-controls = { $key } lists every control.
tip-view = A long pot is easier to sight from behind the cue ball.
tip-every-flaw = Every flaw in your cueing tells, and more so with power. Play no harder than you need.

## The first run's question

welcome-question = Played before? How do you like to play?
welcome-casual = Just for fun
welcome-improver = Stretch me a little
welcome-club = I play a bit
welcome-tournament = Test me
# $level is such as Casual.
welcome-level = { $level }: { $description } You can choose again for any match.
welcome-casual-detail = Casual: the full guide
welcome-improver-detail = Improver: short lines
welcome-club-detail = Club: a rough guide
welcome-tournament-detail = Tournament: by eye
