## What a match allows

play-physics-casual-only = The physics panel is only for matches in which everyone plays at Casual.
# $error is a clause that says why, such as "the balls are still running".
play-refused = Not now: { $error }.
play-undo-refused = No undo: { $error }.
play-record-only = This is a saved copy of an online match, so it can only be watched.
play-rematch = Rematch

## Leaving a match

leave-title = Leave this match?
leave-stay = Stay
leave-confirm = Leave it
# $game is such as "Ann 1–0 Ben · Snooker · stroke 12".
leave-put-aside = Put aside, and kept under Open: { $game }.

## A re-rack

rerack-offer-title = Offer a re-rack?
rerack-needs-agreement = { $opponent } may accept at once.
rerack-offer-confirm = Offer it
rerack-accept-title = Agree to a re-rack?
rerack-accept-confirm = Rack again
rerack-costs-score = The balls would be racked again, and the score of { $first }–{ $second } wiped.
rerack-costs-position = The balls would be racked again, and this position lost.

## Saving

# $cause follows the folder's path, such as "cannot be written: disk full".
play-autosave-failed = The match is not being saved: { $folder } { $cause }. Play goes on.
play-not-saved = Not saved: { $error }

## The bar under the table

play-next-frame =
    { $frame ->
        [rack] Next rack
        [game] Next game
       *[frame] Next frame
    }
play-claim-frame = Claim the frame
play-to-choose = { $name } to choose.
# Two separate remarks on one line.
play-asides-pair = { $first }  { $second }
# $words is a ruling on a stroke before the last.
play-earlier = Earlier: { $words }
play-rules = Rules
play-log = Log
play-log-tip = All that the referee has said
play-skip-visit = Skip visit

## What the computer is about to do

# $ball is such as "the red" or "the 9", and $pocket such as "upper middle".
play-intends-pot = { $name } goes for { $ball } in the { $pocket }.
play-intends-score = { $name } tries to score.
play-intends-break = { $name } breaks.
play-intends-lag = { $name } lags.
play-intends-safety = { $name } plays safe.
play-intends-escape = { $name } tries to get out of the snooker.

## Counters on the table. Each is one short word before a number.

play-clock-frame = time
play-clock-shot = shot
play-cushion-counter = cushions
