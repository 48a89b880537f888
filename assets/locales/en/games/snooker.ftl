snooker-title = Snooker
snooker-ten-reds-title = Ten-red snooker
snooker-six-reds-title = Six-red snooker
snooker-option-relaxed = Relaxed: no miss rule
# Under the points that are left on the table.
snooker-remaining = remaining

## The colours. See ball-name-red.

snooker-ball-green = { $form ->
    [definite] the green
   *[plain] green
}
snooker-ball-brown = { $form ->
    [definite] the brown
   *[plain] brown
}
snooker-ball-blue = { $form ->
    [definite] the blue
   *[plain] blue
}
snooker-ball-pink = { $form ->
    [definite] the pink
   *[plain] pink
}
snooker-ball-black = { $form ->
    [definite] the black
   *[plain] black
}

## Clauses of a ruling

snooker-free-ball-potted = { $striker } pots { $balls } for { $points }, with { $ball } as the free ball
snooker-foul-hit-together = hit { $ball } at the same instant as the ball on
snooker-foul-snooker-behind = laid a snooker behind { $ball }, the ball nominated
snooker-third-miss = that is a third miss with a full ball to hit
snooker-fifth-miss = after a fifth miss the balls are not replaced
snooker-black-respotted = the scores are level, so the black is re-spotted
snooker-black-cannot-matter = the black cannot close the gap

## After a ruling

snooker-reds-running = Playing at a red straight after a red costs 7.
snooker-snookers-required = { $count ->
    [one] { $name } requires a snooker.
   *[other] { $name } requires { $count } snookers.
}

## Before a stroke

snooker-touching-not-on = The cue ball is against { $ball }, which is not on: play away from it.
snooker-touching-if-nominated = Touching ball: play away from { $ball }, which counts as hit if you nominate it.
snooker-free-ball = Free ball: any ball may be played as the ball on.
snooker-third-miss-warning = Warning: a third miss will lose the frame.
snooker-fifth-miss-warning = Warning: after a fifth miss your opponent may place the cue ball anywhere.
