nine-ball-title = 9-ball
nine-ball-option-three-balls = Three-ball rule on the break

## Clauses of a ruling

nine-ball-under-three-balls = Illegal break: fewer than three balls dropped or passed the head string; { $opponent } chooses
nine-ball-foul-weak-break = fewer than four balls reached a rail on the break
nine-ball-third-foul = that is a third foul in a row

## Before a stroke

nine-ball-two-fouls = Warning: on two fouls, and a third will lose the rack.
nine-ball-may-push-out = You may push out.
