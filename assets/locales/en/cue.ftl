## The coach

# $words is one or more whole sentences.
cue-coach-says = Coach: { $words }
# $cause is such as "Your aim". It is drawn in capitals.
cue-coach-heading = Coach · { $cause }
# The key to two lines at the pocket. There is room for about seven letters each.
cue-coach-went = Yours
cue-coach-pots = Needed
cue-coach-try-again = Try that again
cue-coach-try-again-tip = On a practice table. The match waits as it is.
cue-coach-play-on = Play on

## Naming a ball or a pocket

cue-call-safety = Safety
cue-call-push-out = Push out
cue-call-no-free-ball = No free ball
cue-call-a-ball = Call a ball
# The aim sends no ball towards a pocket, and the player has called none.
cue-call-nothing = Nothing called
cue-call-nothing-tip = Your aim shows no pot, so no ball that drops will count. To call one, click a pocket or press { $key }.
cue-call-tip = Taken from your aim. To change it, press { $key } or right-click a ball.

## Cueing by hand

# $how is a sentence from how-to.ftl.
cue-how = That was no stroke. { $how }
# The key was let go early or late. $verdict says what that did to the stroke: "Pulled left".
cue-verdict-by-key = { $early ->
    [yes] Early. { $verdict }
   *[no] Late. { $verdict }
}
# While the cue is being drawn back.
cue-trace-prompt = Back, and through

## The controls beside the table

cue-power = Power
cue-hold-and-cue = Hold and cue
# The button that plays the stroke.
cue-strike = Strike
cue-hold-to-hurry = Hold to hurry
cue-or-hold = Or hold { $key }
# Looks down the cue.
cue-view = View
cue-loupe-from-above = The loupes are for the view from above. Here the close-up magnifies.
cue-loupe = Loupe
cue-replay = Replay
cue-again = Again
cue-hint-button = Hint
# On an upright phone it swaps the controls for the rest of them. It has room for five letters.
cue-more = More
cue-hint-thinking = …
cue-undo = Undo
cue-guide-none = No guide
cue-guide-line = Guide: line
cue-guide-ghost = Guide: ghost
cue-guide-short = Guide: short
cue-guide-full = Guide: full
cue-stop-balls = Stop the balls
cue-elevation = Cue raised
cue-fine-aim = Fine aim
cue-spin = Spin
# On the large cue ball, when the tip cannot land where it was set.
cue-tip-raised = Striking higher
cue-tip-raised-why = A cushion or a ball is in the cue's way, so the tip goes higher than you set it. To get lower on the ball, set screw or raise the cue.
cue-contact-none = No ball in line
cue-contact-cushion-first = Cushion first
cue-contact-figures = { $percent } % full · { $degrees }° cut
# $contact is such as "half ball".
cue-contact-named = { CAPITALIZE($contact) }

## Drawn on the table

# $can_move is whether the cue ball may be put somewhere else.
cue-view-help-mouse = { $can_move ->
    [yes] Click to aim. Drag to turn, and with Shift finely. Click the cue ball to move it.
   *[no] Click a ball or a place to aim at it. Drag to turn, and with Shift finely.
}
cue-view-help-touch = { $can_move ->
    [yes] Tap to aim, and drag to turn. Tap the cue ball to move it.
   *[no] Tap to aim. Drag to turn: slowly, or in the close-up, for fine aim.
}
cue-view-help-keys = Hold { $left } or { $right } to swing round. Tap to nudge, and with Shift finely.
cue-view-help-gamepad = Push the left stick to swing round. Hold LT to aim finely.
# The view down the cue has given way to the one from above, so that a ball can be moved.
cue-view-return-keys = When the ball is placed, { cue-view } or { $key } takes you back down the cue.
cue-view-return-touch = When the ball is placed, { cue-view } takes you back down the cue.
cue-view-return-gamepad = When the ball is placed, LT and LB take you back down the cue.
cue-out-of-room = Out of room? Carry on along the edge
cue-in-hand = In hand
# Beside the pocket that has been called.
cue-called-pocket = Called
cue-call-brief = Called: { $ball }
# Hitting this ball first would be a foul.
cue-not-on = Wrong ball
cue-white-goes-in = Cue ball goes in
cue-jump-height = { $millimetres } mm up

## Which way to turn the cue to pot the ball

cue-aim-pots = It pots
# The aim is $off degrees from the middle of the range that pots, which reaches $half degrees each way.
cue-aim-figures = { $way ->
    [left] { $off }° left · window ±{ $half }°
   *[right] { $off }° right · window ±{ $half }°
}
cue-aim-near = { $way ->
    [left] A touch left
   *[right] A touch right
}
cue-aim-far = { $way ->
    [left] Further left
   *[right] Further right
}

## Hints

cue-hint-not-in-lesson = There are no hints here. Have a try, and then Show me plays it for you.
cue-hint-only-casual = Hints are only for Casual and Improver.
cue-hint-unsuitable-table = Hints need at most 64 balls, and either pockets or two balls to make a cannon on.
cue-hint-no-fair-stroke = Hint: no fair stroke was found.
cue-hint-nothing = Hint: there is nothing to play at.
# $sentence names a shot, and the chance that a player of that level has with it.
cue-hint = { $level ->
    [novice] Hint: { $sentence } (at novice standard)
    [club] Hint: { $sentence } (at club standard)
    [county] Hint: { $sentence } (at county standard)
    [pro] Hint: { $sentence } (at pro standard)
    [champion] Hint: { $sentence } (at champion standard)
   *[machine] Hint: { $sentence } (at machine standard)
}
