## The lessons in assets/lessons. A shot has one sentence, of at most 80 characters.

lesson-first-shots-title = First shots
lesson-first-shots-summary = Strike, aim and set the power, and learn which ball to go for.
lesson-first-shots-shot-strike = It is all lined up: strike the white, and it will knock the 1 into the pocket.
lesson-first-shots-shot-aim = Point the cue at the blue 2, so that the gold line runs into the pocket.
lesson-first-shots-shot-cut = Hit the 3 off-centre: nudge the cue until the gold line finds the pocket.
lesson-first-shots-shot-power = The aim is right but too soft: add power until the gold line gets there.
lesson-first-shots-shot-group = At 8-ball the black 8 goes last: pot your orange 5, and then the 8.
lesson-first-shots-shot-red-then-colour = At snooker you pot a red, then a colour: pot the red, then any other ball.
lesson-first-shots-shot-foul = Hitting the wrong ball first is a foul: turn from the blue, and hit the red.

lesson-cuts-title = Aiming a cut
lesson-cuts-summary = Few pots are straight. Put the ghost ball on the side away from the pocket.
lesson-cuts-shot-three-quarter = The white ring is the ghost ball: put it on the red’s far side from the pocket.
lesson-cuts-shot-half = Cover half of the red with the ghost ball, and it leaves at about 30 degrees.
lesson-cuts-shot-thin = The sharper the angle, the less of the ball you hit: just clip this one.
lesson-cuts-shot-black = The further a ball has to go, the finer you must aim: cut the black in.

lesson-pace-title = Pace
lesson-pace-summary = Power decides where the white stops, and most shots need less than you think.
lesson-pace-shot-one-length = Set the power so that the white rolls up the table and stops in the gold zone.
lesson-pace-shot-there-and-back = A cushion soaks up pace: play off the far one, and back into the zone.
lesson-pace-shot-pocket-weight = Pot the red as gently as it will go, so that the white stays in the zone.

lesson-spin-title = Stun, follow and screw
lesson-spin-summary = Where the tip meets the white decides what it does after the hit.
lesson-spin-shot-stun = Stun: strike a little below the middle, and the white stops dead in the zone.
lesson-spin-shot-follow = Follow: strike high, and the white runs on after the blue, into the zone.
lesson-spin-shot-screw = Screw: strike very low, and the white spins back into the zone.
lesson-spin-shot-stun-across = On a cut, stun sends the white off sideways: strike lower to reach the zone.

lesson-position-title = Planning the next ball
lesson-position-summary = A break is made by leaving the white where the next pot is easy.
lesson-position-shot-stop-for-black = Pot the red, and stun the white into the zone, where the black is on.
lesson-position-shot-run-for-pink = Pot the red with the power that runs the white to the zone, for the pink.
lesson-position-shot-two-balls = Now with no zone: pot the red so that the black is easy, then pot the black.

lesson-side-title = Side and throw
lesson-side-summary = Side spin changes the bounce. At Club you must also allow for side and throw when you aim.
lesson-side-shot-right = Strike the right of the white, and it kicks right off the cushion, to the zone.
lesson-side-shot-check = Left side checks this bounce: use it to bring the white back into the zone.
lesson-side-shot-throw = Club’s line omits throw, the drag of a cut: to pot the blue, hit less of it.
lesson-side-shot-allow = Club’s line omits side, which pushes this white right: aim well left to pot.

lesson-safety-title = Playing safe
lesson-safety-summary = With no pot on, leave your opponent nothing either.
lesson-safety-shot-pace = Clip the red with enough power to bring the white back down to the zone.
lesson-safety-shot-thin = A thin hit keeps the white’s pace: graze the red’s left, and run to the zone.
lesson-safety-shot-snooker = Lay a snooker: stun the white dead, so that the brown hides the red from it.

lesson-escapes-title = Escaping a snooker
lesson-escapes-summary = When the ball on is hidden, go round by a cushion.
lesson-escapes-shot-one-cushion = The pink is in the way: aim at the cushion about half way to the red.
lesson-escapes-shot-across = A ball leaves a cushion at about the angle that it came in: hit the red.
lesson-escapes-shot-two-cushions = Go round the corner, off two cushions, and hit the red.

lesson-cueing-title = Cueing by hand
lesson-cueing-summary = From Improver up, you deliver the cue yourself: back, and straight through.
lesson-cueing-shot-first = Aim and power are set: draw the cue back, and push it straight through.
lesson-cueing-shot-straight = Any drift moves the line: keep this one straight, at an easy pace.
lesson-cueing-shot-aim-and-cue = Now all of it: walk the gold line into the pocket, and then cue the shot.
lesson-cueing-shot-club = Club forgives less: this one is lined up, so just cue it straight.

lesson-by-eye-title = Aiming by eye
lesson-by-eye-summary = At Tournament there is no ghost ball. Look down the cue, and aim by fractions.
lesson-by-eye-shot-full = Full ball: look down the cue, and point it at the very middle of the red.
lesson-by-eye-shot-half = Half ball: point the cue at the red’s right-hand edge.
lesson-by-eye-shot-three-quarter = Three-quarter ball: point half way between the red’s middle and its left edge.
