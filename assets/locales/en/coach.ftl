## Why a pot was missed. A pocket is named as in "upper middle".

# Headings, for what did most to miss it.
coach-cause-aim = Your aim
coach-cause-throw = Throw
coach-cause-cueing = Your cueing
coach-cause-pace = The pace
coach-cause-obstacle = A ball in the way

coach-clipped = The cue ball clipped another ball on the way.
coach-does-not-pass = Another ball blocks the path to the { $pocket }.
coach-double-kiss = On line for the { $pocket }, but the cue ball kissed it a second time.
coach-too-soft = On line for the { $pocket }, but too soft: it stopped { $short_cm } cm short.
# These two follow a sentence on the line.
coach-too-soft-as-well = It was too soft as well, and stopped { $short_cm } cm short.
coach-needs-power-as-well = It needed more power as well.
coach-died-in-jaws = Too soft: it brushed the cushion and stopped in the mouth of the { $pocket }.
coach-too-hard = Too hard: it rattled out of the { $pocket }, and played more gently it drops.
coach-flew-off = Too hard with the cue raised: the ball flew off the table.
# Follows one of the four sentences above.
coach-hand-changed-pace = The stroke that you set would have potted it.

## An error of line. A thick hit takes too much of the ball, and a thin one too little.

coach-aim = { $way ->
    [straight] { $size ->
        [small] You aimed a touch off line for the { $pocket }.
       *[medium] You aimed off line for the { $pocket }.
        [large] You aimed well off line for the { $pocket }.
    }
    [thick] { $size ->
        [small] You aimed a touch too thick for the { $pocket }.
       *[medium] You aimed too thick for the { $pocket }.
        [large] You aimed much too thick for the { $pocket }.
    }
   *[thin] { $size ->
        [small] You aimed a touch too thin for the { $pocket }.
       *[medium] You aimed too thin for the { $pocket }.
        [large] You aimed much too thin for the { $pocket }.
    }
}
# $was_lined_up says that the aim alone would not have missed.
coach-throw = { $was_lined_up ->
    [yes] Your line was on the { $pocket }, but the cue ball gripped the ball and dragged it wide. That is throw.
   *[no] Your aim was a little out, but mostly the cue ball gripped the ball and dragged it wide of the { $pocket }. That is throw.
}
# Side is sidespin.
coach-side = { $was_lined_up ->
    [yes] Your line was on the { $pocket }, but your side spin sent the ball off it.
   *[no] Your aim was out, but mostly your side spin sent the ball wide of the { $pocket }.
}
coach-cueing = { $was_lined_up ->
    [yes] { $slip ->
        [left] You were lined up for the { $pocket }, but pushed the cue to the left.
        [right] You were lined up for the { $pocket }, but pushed the cue to the right.
       *[uneven] You were lined up for the { $pocket }, but the delivery was uneven.
    }
   *[no] { $slip ->
        [left] Your line for the { $pocket } was out, but mostly you pushed the cue to the left.
        [right] Your line for the { $pocket } was out, but mostly you pushed the cue to the right.
       *[uneven] Your line for the { $pocket } was out, but mostly the delivery was uneven.
    }
}
# For a player who has asked for numbers. A part that went against the miss is negative.
coach-figures = Out by { $total }°: aim { $aim }°, throw { $throw }°, cueing { $cueing }°.

## What to do next time. Left and right are as seen from behind the cue ball.

coach-next-time = { $cure ->
    [thinner] Next time aim to hit less of the ball.
    [thicker] Next time aim to hit more of the ball.
    [aim-left] Next time turn the cue anticlockwise, to its left.
    [aim-right] Next time turn the cue clockwise, to its right.
    [harder] Next time use more power.
    [softer] Next time use less power.
    [higher] Next time strike the cue ball higher.
    [lower] Next time strike the cue ball lower.
    [tip-left] Next time strike the cue ball further to the left.
    [tip-right] Next time strike the cue ball further to the right.
    [less-side] Next time use less side: strike nearer the middle.
    [straighter] Next time push the cue straight through, and do not hurry it.
    [smoother] Next time deliver the cue smoothly, neither snatched nor slow.
   *[other-shot] Next time look for a pot with a clear path.
}
coach-allow-for-throw = { $cure ->
    [aim-left] Next time turn the cue a shade anticlockwise of the line.
    [aim-right] Next time turn the cue a shade clockwise of the line.
    [thicker] Next time aim to hit a shade more of the ball.
   *[thinner] Next time aim to hit a shade less of the ball.
}
coach-allow-for-side = { $cure ->
    [aim-left] Next time use less side, or turn the cue anticlockwise to allow for it.
    [aim-right] Next time use less side, or turn the cue clockwise to allow for it.
    [thicker] Next time use less side, or aim to hit more of the ball.
   *[thinner] Next time use less side, or aim to hit less of the ball.
}

## How much of the object ball the cue ball covers

fullness-full = full ball
fullness-nearly-full = nearly full
fullness-three-quarter = three-quarter ball
fullness-half = half ball
fullness-quarter = quarter ball
fullness-very-fine = very fine

## How the hand delivered the cue

# A poke is much too slow, and a snatch much too quick.
cueing-assessment = { $line ->
   *[straight] { $tempo ->
        [poke] Straight, and a poke
        [slow] Straight, a little slow
       *[smooth] Straight
        [quick] Straight, a little quick
        [snatch] Straight, and snatched
    }
    [touch-left] { $tempo ->
        [poke] A touch left, and a poke
        [slow] A touch left, a little slow
       *[smooth] A touch left
        [quick] A touch left, a little quick
        [snatch] A touch left, and snatched
    }
    [touch-right] { $tempo ->
        [poke] A touch right, and a poke
        [slow] A touch right, a little slow
       *[smooth] A touch right
        [quick] A touch right, a little quick
        [snatch] A touch right, and snatched
    }
    [pulled-left] { $tempo ->
        [poke] Pulled left, and a poke
        [slow] Pulled left, a little slow
       *[smooth] Pulled left
        [quick] Pulled left, a little quick
        [snatch] Pulled left, and snatched
    }
    [pulled-right] { $tempo ->
        [poke] Pulled right, and a poke
        [slow] Pulled right, a little slow
       *[smooth] Pulled right
        [quick] Pulled right, a little quick
        [snatch] Pulled right, and snatched
    }
}

## Power, in lengths of the table that the cue ball would run

pace-tap = a tap
# The fraction is ¼, ½ or ¾.
pace-part-length = { $fraction } length
pace-whole-lengths = { $lengths ->
    [one] { $lengths } length
   *[other] { $lengths } lengths
}
pace-mixed-lengths = { $lengths }{ $fraction } lengths

## Banners for the moments of a frame

moment-foul = Foul
# The pot that would leave the opponent needing snookers.
moment-frame-ball = Frame ball
moment-fluke = A fluke!
# The highest possible break, such as 147, can still be made.
moment-maximum-on = The { $total } is on
moment-fifty = Fifty
moment-century = Century
moment-maximum = Maximum: { $total }
