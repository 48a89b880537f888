## A review's account of one stroke

# $claim is one of those below, $who a name or "you", and $result one of the results.
review-played = { CAPITALIZE($claim) } for { $who }, and this time it { $result }.
# $words is one of the plays, and $often such as "4 times in 5".
review-claim-score = { $words } was { $percent } %
review-claim-shot-to-nothing = { $words } was { $percent } % and safe { $often }
review-claim-safety = { $words } was safe { $often }
review-claim-escape = { $words } was a fair hit { $often }
review-claim-foul = { $words } was a foul { $often }

review-you = you
review-result-fluke = was a fluke
review-result-won = won the { review-frame-word }
review-result-lost = lost the { review-frame-word }
review-result-foul = was a foul
review-result-no-exception = was no exception
review-result-foul-lost = was a foul that cost the { review-frame-word }
review-result-scored = came off
review-result-out-of-position = dropped but left nothing easy next
review-result-missed = missed
review-result-safe = left no likely pot
review-result-left-frame = { $was_to_score ->
    [yes] missed and { review-left-frame }
   *[no] { review-left-frame }
}
review-left-frame = { $frame ->
    [frame] left the frame
   *[other] gave away the { review-frame-word }
}
review-result-left-pot = { $was_to_score ->
    [yes] missed and left a pot on
   *[no] left a pot on
}
review-result-let-in = { $was_to_score ->
    [yes] missed and let in a { review-visit-word } of { $points }
   *[no] let in a { review-visit-word } of { $points }
}
review-frame-word = { $frame ->
    [rack] rack
    [game] game
   *[frame] frame
}
review-visit-word = { $visit ->
    [run] run
   *[break] break
}

# $stage says whether the stroke went wrong as it was set up or as it was cued, and $slip how.
review-slip = { $is_sound ->
    [yes] { $stage ->
        [aimed] The choice was sound, but it was aimed { $slip }.
        [set] The choice was sound, but it was played { $slip }.
        [cued] The choice was sound, but the cueing sent it { $slip }.
       *[unknown] The choice was sound, but it was struck { $slip }.
    }
   *[no] { $stage ->
        [aimed] It was aimed { $slip }.
        [set] It was played { $slip }.
        [cued] The cueing sent it { $slip }.
       *[unknown] It was struck { $slip }.
    }
}
review-slip-thick = too thick
review-slip-thin = too thin
review-slip-left = left of the line
review-slip-right = right of the line
review-slip-hard = too hard
review-slip-soft = too softly
review-slip-high = with too much top
review-slip-low = with too much screw

review-better = Better: { $claim }.
review-better-position = Better: { $claim }, and left a next pot of { $next } % on average, against { $own } %.
review-better-chance-pot = Better: { $claim }, and sent a ball in as well { $often }.
review-better-for-the-leave = Better: { $words } would seldom come off, but for where it leaves the balls was worth { $points } % more of the { review-frame-word }.
review-better-snooker = Better: { $claim }, and laid a snooker { $often }.
review-better-leave = Better: { $claim }, and gave less away: a best pot of { $left } % on average, against { $own } %.
review-better-on-the-whole = Better: { $claim }, and for what it leaves was worth { $points } % more of the { review-frame-word }.
review-luck = { $is_good ->
    [yes] The balls ran kindly.
   *[no] The balls ran badly.
}

# These stand for $words. $changes is a list of the changes below.
review-same-pot = the same pot, { $changes },
review-other-line-changed = another line off it, { $changes },
review-other-line = a slightly different line
review-change-place = from another place
review-change-firmer = firmer
review-change-softer = softer
review-change-higher = struck higher
review-change-lower = struck lower
review-change-side = { $side ->
    [left] with more left side
    [right] with more right side
   *[none] without side
}

review-often = { $times ->
    [one] once in { $tries }
   *[other] { $times } times in { $tries }
}
review-often-half = half the time
review-often-hardly-ever = less than once in 20
review-often-nearly-always = nearly every time

## Plays, as the subject of a sentence. $contact is such as "thin off the red".

review-play-pot = { $way ->
    [double] the double of { $ball } into the { $pocket }
    [plant] the plant on { $ball } into the { $pocket }
    [roundabout] the indirect pot of { $ball } into the { $pocket }
   *[direct] { $ball } to the { $pocket }
}
review-play-safety = { $to_baulk ->
    [yes] { $contact } and back to baulk
   *[no] the safety { $contact }
}
review-play-escape = the escape, { $contact },
review-play-cannon = the cannon { $contact }
review-play-in-off = the in-off into the { $pocket }, { $contact },
review-play-some-pot = the pot { $contact }
review-play-going = the shot { $contact }
review-play-wrong-ball = hitting { $ball } first, which was not on,
# Stands for the ball in $contact, as the striker sees it.
review-side-of-ball = { $is_left ->
    [yes] the left of { $ball }
   *[no] the right of { $ball }
}
review-play-no-contact = a line that meets no ball
review-play-push-out = the push out
review-play-break = a ball from the break

## The same for a position that is still to be played

review-option-pot = { CAPITALIZE($words) } is { $percent } %, and leaves a next pot of { $next } % on average.
review-option-score = { CAPITALIZE($words) } is { $percent } %.
review-option-safety = { CAPITALIZE($words) } is safe { $often }.
review-option-escape = { CAPITALIZE($words) } is a fair hit { $often }.
review-option-risk = It is a foul { $often }.

## What cannot be judged

review-not-judged-physics = This stroke is not judged, since the physics was far from the game's own, or changed while the balls ran.
review-not-judged-stopped = This stroke is not judged, since the balls were stopped by hand.
review-not-judged-lag = A lag is not judged.
review-not-judged-break = A break is not judged, since nobody can foresee how a rack will scatter.
review-locked = A match above Casual can be reviewed once it is over.
review-no-strokes = No stroke has been played, so there is nothing to review.
review-only-opening = Only a lag or a break has been played, and neither is judged.
review-all-odd-physics = This match cannot be judged: its physics was far from the game's own, for which alone the chances are known.
review-odd-physics = { $strokes ->
    [one] One stroke is not judged, since the physics was far from the game's own or changed as it ran.
   *[other] { $strokes } strokes are not judged, since the physics was far from the game's own or changed as they ran.
} The chances assume the usual physics.
review-stopped = { $strokes ->
    [one] One stroke is not judged, since the balls were stopped by hand.
   *[other] { $strokes } strokes are not judged, since the balls were stopped by hand.
}

## Figures

review-grade-inaccuracy = Inaccuracy
review-grade-mistake = Mistake
review-grade-blunder = Blunder
review-standard = { $rating } ± { $doubt }
review-nearest-level = Nearest level
review-played-like = Played like
review-accuracy = Accuracy
review-strokes-judged = Strokes judged
review-outplayed = { $opponent } played like { $other } and { $name } like { $own }, and such a gap counts for more than any one stroke.
review-units = Losses are in per cent of a { review-frame-word } for each ten strokes, beside the best that a player of the same standard could expect.
review-priced-at = Between players of this standard little hangs on any one stroke, so the graph moves little. The costs are what they would be between two { $level } players.
review-mistakes = Mistakes
review-lost-choice = Lost to choice
review-lost-aim = Lost to aim
review-lost-cueing = Lost to cueing
review-luck-ran = Luck
review-luck-figure = { $is_good ->
    [yes] +{ $points } %
   *[no] −{ $points } %
}
review-no-figure = –

## screwback review

cli-review-progress = Reviewing { $progress }
cli-review-heading = { $game }: { $first } v { $second }
cli-review-frame = { CAPITALIZE(review-frame-word) } { $number }
cli-review-frame-won = { CAPITALIZE(review-frame-word) } { $number }, won by { $winner }
cli-review-graph = { $name }'s chance: { $graph }
cli-review-costly = Stroke { $number }, { $name }, cost { $percent } %. { $sentence }
cli-review-graded = Stroke { $number }, { $name }, cost { $percent } %. { $grade }. { $sentence }
cli-review-best = Stroke { $number }, { $name }'s best, gained { $percent } %. { $sentence }
