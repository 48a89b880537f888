### Teaching the rules to someone who has never played.

## What scores next. It is shown whoever is at the table, so has no "you". Aim for 55 characters, and keep within 75.
## $ball is "the pink" or "the 9". $called is yes if the pocket must be named.

next-lag = Next: no score, as the lag only decides who breaks.
next-practice = Next: any ball, for 1.

next-red = { $count ->
    [one] Next: the last red, for 1, and then a colour.
   *[other] Next: a red, for 1, and then a colour.
}
next-free-ball-as-red = Next: a red or the free ball, for 1, then a colour.
next-free-ball = Next: { $ball } or the free ball, for { $points }.
next-colour = Next: any colour, for { $least } to { $most }.
next-last-colour = Next: any colour, for { $least } to { $most }, and then { $ball }.
next-ball = Next: { $ball }, for { $points }.
next-black-to-win = Next: the black, for 7 and the frame.
next-black-to-level = Next: the black, for 7, to draw level.
next-sudden-death = Next: the blue, for 1, played from the D.

next-break = Next: the break, where any pot keeps the turn.
next-open-table = { $called ->
    [yes] Next: a called solid or stripe, to take that group.
   *[no] Next: any solid or stripe, to take that group.
}
next-open-table-with-eight = { $called ->
    [yes] Next: any called ball, even the 8, as one group is gone.
   *[no] Next: any ball, even the 8, as one group is gone.
}
next-open-table-first-hit = Next: a pot from the group hit first, to take it.
next-open-colours = Next: a red or a yellow, to take that colour.
next-open-colours-free-shot = Next: a red or a yellow, though no colour is taken yet.
# $kind is one of the four below, and $last is "the 8" or "the black".
next-group = { $called ->
    [yes] Next: any { $kind }, as called, with { $count } to go before { $last }.
   *[no] Next: any { $kind }, with { $count } to go before { $last }.
}
next-last-of-group = { $called ->
    [yes] Next: the last { $kind }, as called, and then { $last }.
   *[no] Next: the last { $kind }, and then { $last }.
}
next-kind-solid = solid
next-kind-stripe = stripe
next-kind-red = red
next-kind-yellow = yellow
next-winning-ball = { $called ->
    [yes] Next: { $ball }, in the called pocket, to win.
   *[no] Next: { $ball }, in any pocket, to win.
}
next-lowest = { $called ->
    [yes] Next: hit { $ball } first, and pot the called ball.
   *[no] Next: hit { $ball } first, and pot any ball.
}
next-three-ball-break = Next: the 1 first, and a pot, with three balls down or past the line.
next-called-ball = Next: any ball in its called pocket, for 1.
next-called-ball-then-rack = Next: a called ball, for 1, and then a new rack.
next-called-ball-to-win = Next: any ball in its called pocket, to win.

next-billiards = Next: hit both balls for 2, or pot or go in-off for 2 or 3.
next-billiards-red-alone = Next: pot the red, or go in-off it, for 3.
next-billiards-cannon-needed = Next: only a stroke that hits both balls can score.
next-billiards-hazard-needed = Next: only a stroke with a pot or an in-off can score.
next-billiards-nothing = Next: nothing can score, with no second ball to hit.
next-three-cushion = Next: both balls, with three cushions before the second.
next-three-cushion-opening = Next: the red, then three cushions, then { $ball }.
next-cannon = Next: hit both other balls in one stroke, for 1.
next-cannon-opening = Next: hit the red and then { $ball }, for 1.
next-cannon-from-corner = Next: hit both balls, for 1, if one leaves the corner.

## The words of the games: each one's name, and what it usually means, within 150 characters

term-lag = Lag
term-lag-means = Each player sends a ball to the far cushion and back, on their own side. Whoever stops nearer the near cushion chooses who breaks.
term-sudden-death = Sudden death
term-sudden-death-means = The scores are level, so the players take turns at potting the blue from the D, the half circle. Whoever leads after equal tries wins.
term-respotted-black = Re-spotted black
term-respotted-black-means = The scores finished level, so the black comes back and the white starts in the D. The first pot wins the frame, and the first foul loses it.
term-last-inning = Last inning
term-last-inning-means = The player who opened has reached the target. The other has had one turn fewer, so gets one more: reaching the target too draws the game.
term-three-fouls = Three fouls
term-three-fouls-means = Three fouls in a row by one side lose the rack. Any fair stroke clears the count, so make sure of hitting the lowest ball.
term-free-ball = Free ball
term-free-ball-means = A foul has left the right ball hidden, so any other may stand in for it and score its points. Just aim at one, but do not hide behind it.
term-free-shot = Free shot
term-free-shot-means = After a foul, the other player may hit any ball first, and then has a normal turn too. Potting the black too soon still loses.
term-foul-and-a-miss = Foul and a miss
term-foul-and-a-miss-means = The right ball was not hit first. The other player may play on, hand the turn back, or have the balls put back for another try.
term-illegal-break = Illegal break
term-illegal-break-means = A break must pot a ball or send four to a cushion. If not, the other player may play on or have the balls set up again. Hit it hard.
term-push-out = Push out
term-push-out-means = Once, straight after the break, the white may be sent anywhere without hitting a ball. Declare it first. The opponent then picks who shoots.
term-in-off = In-off
term-in-off-means = The white went into a pocket, which is a foul. It comes back to be placed in the D, the half circle, for the next stroke.
term-scratch = Scratch
term-scratch-means = The white went into a pocket, which is a foul. The other player puts it anywhere on the table.
term-coup = Coup
term-coup-means = The striker’s own ball went into a pocket without hitting another. That is a foul, and gives the opponent 2 points.
term-cushion-rule = Cushion rule
term-cushion-rule-means = After the white hits a ball, some ball must drop or reach a cushion, also called a rail. Otherwise it is a foul, so do not play too softly.
term-touching-ball = Touching ball
term-touching-ball-means = The white rests against another ball. Play away from it, since moving it is a foul. If it is the right ball to hit, it counts as hit.
term-frozen-ball = Frozen ball
term-frozen-ball-means = The white rests against another ball. Playing into that ball is allowed, but playing away from it does not count as hitting it.
term-corner-zone = Corner zone
term-corner-zone-means = With both other balls behind one corner line, only one point is free. The next must drive one of them over the line, or it is a foul.
term-ball-in-hand = Ball in hand
term-ball-in-hand-means = After a foul, the other player may put the white anywhere on the table. Drag it to an easy pot, then play as usual.
term-in-hand-in-d = In hand in the D
term-in-hand-in-d-means = The white may be put anywhere in the D, the half circle on the line across the table. Drag it, then play in any direction.
term-in-hand-behind-line = In hand behind the line
term-in-hand-behind-line-means = Put the white anywhere behind the head string, the line across the breaking end. It must cross that line before hitting a ball behind it.
term-baulk = Baulk
term-baulk-means = The end of the table behind the line with the D. From hand, a ball in there may be hit only after a cushion or ball outside it.
term-snookered = Snookered
term-snookered-means = Other balls hide all or part of each ball that may be hit. Missing is still a foul, so hit the edge that shows or go round off a cushion.
term-snookers-required = Snookers required
term-snookers-required-means = One player trails by more than the points left, so needs the other to foul. Hide the white behind a ball to make that likely.
term-scoring-in-off = Scoring in-off
term-scoring-in-off-means = The striker’s own ball drops after hitting another. It scores 3 if the red was hit first, and otherwise 2. Play on from the D.
term-cannon = Cannon
term-cannon-means = The striker’s own ball hits both of the others in one stroke. It scores 1, and the turn goes on.
term-hazard = Hazard
term-hazard-means = A pot or an in-off. At most 15 strokes in a row may score by these alone, so play a cannon, hitting both balls, to restart the count.
term-spotted = Spotted
term-spotted-means = Put back on the table, on the spot where the balls are racked or as near behind it as there is room. It is then played as usual.
term-open-table = Open table
term-open-table-means = Nobody has solids (1 to 7) or stripes (9 to 15) yet. After the break, the first to pot a called ball takes its group.
term-nominating = Nominating
term-nominating-means = After a red, the striker names the colour to be played, and hitting another first is a foul. Just aim at one and it is named for you.
term-called-shot = Called shot
term-called-shot-means = A pot counts only if its ball and pocket were named first. They are read from your aim, and you can change them. A fluke ends the turn.
term-safety = Safety
term-safety-means = A stroke that calls no pot, played to leave the opponent nothing easy. The turn ends even if a ball drops, and the usual fouls apply.
term-inning = Inning
term-inning-means = One player’s turn at the table, which lasts until a stroke fails to score. The average is the points scored for each inning.

## What they mean in one game, or under one option

term-foul-and-a-miss-relaxed = The relaxed rules have no miss. Failing to hit the right ball is an ordinary foul, and the balls are never put back.
term-foul-and-a-miss-six-reds = The right ball was not hit first. The other player may play on, hand the turn back, or have the balls put back, four times at most.
term-in-off-shoot-out = The white went into a pocket, which is a foul. The other player gets the points, and puts the white anywhere on the table.
term-cushion-rule-shoot-out = In every stroke some ball must drop or meet a cushion. Otherwise it is a foul that gives away at least 5, so do not play too softly.
term-scratch-eight-ball = The white went into a pocket, which is a foul. The other player puts it anywhere, or behind the line if it happened on the break.
term-open-table-relaxed = Nobody has solids (1 to 7) or stripes (9 to 15) yet. After the break, the first to pot one takes its group.
term-called-shot-relaxed = Naming a ball and its pocket before the stroke. The relaxed rules do without it, so any pot of your own group counts.
term-open-table-heyball = Nobody has solids (1 to 7) or stripes (9 to 15) yet. After the break, hit one group first and pot a ball of it to take that group.
term-illegal-break-rotation = A break must hit the 1 first, then pot a ball or send four to a cushion. Otherwise it is a foul, so hit it hard.
term-illegal-break-three-balls = A break must pot a ball or send four to a cushion, or it is a foul. Unless three drop or pass the line, the opponent picks who shoots.
term-called-shot-ten-ball = A pot counts only if its ball and pocket were named. They are read from your aim. After a fluke, the opponent picks who shoots.
term-three-fouls-straight = A third foul in a row costs 16 points, and the offender must break a new rack. Any fair stroke clears the count.
term-illegal-break-straight = The opening must pot a called ball, or send the white and two others to a cushion. If not, it costs 2 and may have to be played again.
term-scratch-straight = The white went into a pocket, which is a foul and costs a point. The other player places it behind the line at the breaking end.
term-illegal-break-blackball = A break must pot a ball or send two past the middle pockets. If not, the other player has a free shot or a new rack. Hit it hard.
term-in-off-blackball = The white went into a pocket, which is a foul. The other player places it behind the line, and has a free shot.
term-cushion-rule-blackball = After the white hits a ball, some ball must drop or reach a cushion, or it is a foul. Only a total snooker excuses it.
term-in-hand-behind-line-blackball = Put the white anywhere in baulk, behind the line across the breaking end. Then play in any direction.
term-snookered-blackball = In a total snooker, no part of a right ball can be hit in a straight line. Go round off a cushion: hitting one is then enough.
term-open-table-blackball = Nobody has reds or yellows yet. Pot one colour alone to take it. Pots on the break or with a free shot decide nothing.
term-cannon-billiards = The striker’s own ball hits both of the others in one stroke. It scores 2, on top of any pot or in-off, and the turn goes on.
term-in-hand-in-d-billiards = Put your ball anywhere in the D, the half circle. Play it out over the line: a ball behind the line may not be hit directly.
term-spotted-billiards = Put back on a mark. A potted red returns at once. After a foul, the other player may have the balls spotted and play from the D.
term-touching-ball-three-cushion = The striker’s ball rests against another. Have them put on their spots, or play away from it, since playing into it is a foul.
term-cannon-three-cushion = The striker’s own ball hits both of the others in one stroke. It scores 1 only if it meets cushions three times before the second.

## The How to play cards. An aim is within 80 characters, and a card's four bodies within 520 together.

primer-turn = Your turn
primer-scoring = Scoring
primer-winning = Winning
primer-fouls = Fouls
primer-good-to-know = Good to know

primer-snooker-aim = Have more points than your opponent when the last ball is potted.
primer-snooker-turn = Use the white to pot a red, then any colour, then a red again, and so on. Your turn ends when you fail to pot.
primer-snooker-scoring = Reds stay down and colours come back. After the last red and its colour, pot the colours in order, yellow to black.
primer-snooker-fouls = Hitting the wrong ball first or none, or potting the white or a wrong ball, gives your opponent 4 to 7 points.
primer-snooker-tip = { $relaxed ->
    [yes] The ball to hit is said to be “on”, and one turn’s points are a “break”. With no easy pot, leave your opponent none.
   *[no] The ball to hit is said to be “on”. Fail to hit it and you may have to try again. With no easy pot, leave your opponent none.
}
primer-six-reds-tip = The ball to hit is said to be “on”. After a red, it is a foul to leave the white hidden behind the colour that you played.

primer-shoot-out-aim = Have more points when ten minutes are up, or the last ball is potted.
primer-shoot-out-fouls = Hit the right ball first, and pot neither the white nor a wrong ball. A foul gives your opponent 4 to 7 points, and the white to place anywhere.
primer-shoot-out-tip = You have 15 seconds a stroke, and 10 after half time. In every stroke a ball must drop or meet a cushion.

primer-eight-ball-aim = Pot your seven balls, solids or stripes, and then the 8.
primer-eight-ball-turn = { $relaxed ->
    [yes] Hit one of your own balls first with the white. Pot one of yours, in any pocket, and you play again.
   *[no] Hit one of your own balls first with the white. Pot one in the pocket that you called, and you play again. The call is read from your aim.
}
primer-eight-ball-winning = { $relaxed ->
    [yes] Once your seven are down, pot the 8. After the break, potting it too soon or with a foul loses.
   *[no] Once your seven are down, pot the 8. After the break, potting it too soon, in the wrong pocket or with a foul loses.
}
primer-pool-fouls = Hit the right ball first, and do not pot the white. Some ball must then drop or reach a cushion. After a foul, your opponent puts the white anywhere.
primer-eight-ball-tip = { $relaxed ->
    [yes] Solids are 1 to 7 and stripes 9 to 15. The first pot after the break decides whose are whose.
   *[no] Solids are 1 to 7 and stripes 9 to 15. The first called pot after the break decides whose are whose.
}
primer-heyball-tip = Solids are 1 to 7 and stripes 9 to 15. After the break, take a group by hitting it first and potting one of it. The pockets are tight.

primer-blackball-aim = Pot your seven balls, reds or yellows, and then the black.
primer-blackball-turn = Hit one of your own balls first with the white. Pot one of yours, in any pocket, and you play again.
primer-blackball-winning = Once your seven are down, pot the black. After the break, potting it too soon or with a foul loses.
primer-blackball-fouls = Do not hit a wrong ball first, or pot the white or only your opponent’s ball. Some ball must drop or reach a cushion. A foul gives away an extra shot, at any ball.
primer-blackball-tip = After the break, the first player to pot one colour alone takes that colour.

primer-nine-ball-aim = Pot the 9, with a stroke that hits the lowest ball first.
primer-nine-ball-turn = Hit the lowest-numbered ball on the table first with the white. If any numbered ball then drops, you play again.
primer-nine-ball-winning = The 9 wins whenever it drops fairly, even off another ball or on the break. The other balls only keep your turn going.
primer-nine-ball-tip = { $three_balls ->
    [yes] Three fouls in a row lose the rack. On the break, three balls must drop or come back past the line.
   *[no] Three fouls in a row lose the rack. Flukes count, and no pocket is ever named.
}

primer-ten-ball-aim = Pot the 10 last, in the pocket that you called.
primer-ten-ball-turn = Hit the lowest-numbered ball first with the white. Pot any ball in the pocket that you called, and you play again. The call is read from your aim.
primer-ten-ball-winning = The 10 wins only as the last ball on the table. If it drops sooner, it comes back.
primer-ten-ball-tip = Three fouls in a row lose the rack. After a fluke, your opponent picks who shoots.

primer-points-aim = { $target ->
    [one] Be the first to score a point.
   *[other] Be the first to score { $target } points.
}
primer-straight-pool-turn = Use the white to pot any ball in the pocket that you called, and you play again. The call is read from your aim.
primer-straight-pool-scoring = The called ball scores 1, as does each that drops with it. With one ball left, the other 14 are set up again and your turn goes on.
primer-straight-pool-fouls = Hit a ball, and do not pot the white. Some ball must then drop or reach a cushion. A foul costs you 1, and a third in a row 16.
primer-straight-pool-tip = Break gently: the white and two others must reach a cushion, or you lose 2.

primer-billiards-timed-aim = { $minutes ->
    [one] Have more points than your opponent after a minute.
   *[other] Have more points than your opponent after { $minutes } minutes.
}
primer-own-ball-turn = One player strikes the white and the other the yellow. Your turn goes on for as long as you score.
primer-billiards-scoring = Hit both other balls with yours for 2. Pot the red, or send yours into a pocket off it, for 3. Do the same to your opponent’s ball for 2. One stroke can do several.
primer-billiards-fouls = Hitting no ball, or sending one off the table, gives your opponent 2 points.
primer-billiards-tip = { $crossing ->
    [yes] The red comes back at once, but your opponent’s ball waits for their turn. Between 80 and 100 in one turn, your ball must run back over the line.
   *[no] The red comes back at once, but your opponent’s ball waits for their turn. When yours drops, you play on from the D, the half circle.
}

primer-three-cushion-scoring = Hit both other balls with yours, for 1. It must meet cushions at least three times before the second ball. The same cushion may count again.
primer-straight-rail-scoring = Hit both other balls with yours in one stroke, for 1. No cushion is needed, so play gently and keep the three together.
primer-three-cushion-fouls = A foul only ends your turn. Do not send a ball off the table, or play into a ball or cushion that yours is touching.
primer-straight-rail-fouls = A foul only ends your turn. With both other balls behind one corner line, your second point there must drive one out.
primer-carom-tip = The first stroke must go straight at the red. If the player who opened reaches the target first, the other has one turn to draw level.
