## A ruling is one sentence, made of clauses that could each stand alone:
## "Foul, 4 to Ben: hit nothing, red was on; free ball."
## $striker, $opponent and $winner are names. $ball is "red" or "the 9", and $balls a list of such.
## What only one game says is in its own file, in the folder games.

ruling-sentence = { $clauses }.
ruling-clauses = { $first }; { $second }
ruling-to-play = { $opponent } to play
ruling-free-ball = free ball
# $frame is what the game calls one: frame, rack or game.
ruling-wins = { $frame ->
    [rack] { $winner } wins the rack
    [game] { $winner } wins the game
   *[frame] { $winner } wins the frame
}
# $reason is a clause, such as "time is up".
ruling-wins-because = { $frame ->
    [rack] { $reason }, so { $winner } wins the rack
    [game] { $reason }, so { $winner } wins the game
   *[frame] { $reason }, so { $winner } wins the frame
}

## A fair stroke. $verb is the game's word for it: pots or pockets.

ruling-pots = { $verb ->
    [pockets] { $striker } pockets { $balls }
   *[pots] { $striker } pots { $balls }
}
ruling-pots-for = { $verb ->
    [pockets] { $striker } pockets { $balls } for { $points }
   *[pots] { $striker } pots { $balls } for { $points }
}
ruling-pots-nothing = { $verb ->
    [pockets] { $striker } pockets nothing
   *[pots] { $striker } pots nothing
}
ruling-no-score = { $striker } does not score
# A stroke that hit nothing, and is penalised without being a foul.
ruling-miss = A miss, { $penalty } to { $opponent }: hit nothing from hand

## A foul: what it costs, and then the offence

ruling-foul = { $miss ->
    [yes] Foul and a miss: { $offence }
   *[no] Foul: { $offence }
}
ruling-foul-with-cost = { $miss ->
    [yes] Foul and a miss, { $cost }: { $offence }
   *[no] Foul, { $cost }: { $offence }
}
ruling-cost-points = { $penalty } to { $opponent }
ruling-cost-deducted = { $striker } loses { $points }
ruling-cost-ball-in-hand = { $penalty ->
    [0] ball in hand to { $opponent }
   *[other] { $penalty } and ball in hand to { $opponent }
}

# $was_on is one of the clauses below.
foul-hit-nothing = hit nothing
foul-missed-ball-on = hit nothing, { $was_on }
foul-wrong-ball = hit { $ball } first, { $was_on }
foul-wrong-pot = potted { $ball }, { $was_on }
foul-in-off = the cue ball went in
foul-push = a push stroke, played into { $ball }
foul-not-played-out = did not play out of baulk from hand
foul-jump = jumped over { $ball }
foul-off-table = forced { $ball } off the table
foul-time = the shot clock ran out

was-on-red = red was on
was-on-no-nomination = no colour was nominated
was-on-ball = { $ball } was on
was-on-group = { $group } were on
was-on-open-table = the table was open
was-on-any = any ball was on

## Time, and stalemates

# $outcome is a clause, such as "Ann wins the frame".
ruling-time-is-up = Time is up: { $outcome }
ruling-level-at-time = the scores are level, so the game is drawn
ruling-time = time is up
ruling-drawn-at-time = time is up with the scores level, so the game is drawn
ruling-stalemate = the stalemate stands, so play starts again

## What the referee adds after a ruling. $count is how many balls there are.

footnote-in-off = The cue ball went in.
footnote-dropped = { $count ->
   *[other] { CAPITALIZE($balls) } dropped.
}
footnote-dropped-and-spotted = { $count ->
    [one] { CAPITALIZE($balls) } dropped and is spotted.
   *[other] { CAPITALIZE($balls) } dropped and are spotted.
}
footnote-left-table = { $count ->
   *[other] { CAPITALIZE($balls) } left the table.
}
footnote-spotted = { $count ->
    [one] { CAPITALIZE($balls) } is spotted.
   *[other] { CAPITALIZE($balls) } are spotted.
}
# $visit is what the game calls one: break or run.
footnote-break-total = { $visit ->
    [run] { $name } made a run of { $total }.
   *[break] { $name } made a break of { $total }.
}
# $total is at least two.
footnote-balls-run = { $name } ran { $total } balls.
