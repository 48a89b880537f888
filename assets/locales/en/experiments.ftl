## The physics lab's ready-made scenes, each with what to watch for

experiment-newtons-cradle-title = Newton's cradle
experiment-newtons-cradle-lesson = Equal balls that lose nothing swap velocities, so the blow passes down the row and only the last ball leaves. Lower the ball restitution, and the whole row drifts.

experiment-heavy-and-light-title = Heavy against light
experiment-heavy-and-light-lesson = A ball ten times as heavy hardly slows, and sends the light one off at nearly twice its own speed. The light one then bounces back off it. Change either mass and play again.

experiment-ninety-degree-rule-title = The 90° rule
experiment-ninety-degree-rule-lesson = A cue ball that arrives without spin leaves at a right angle to the object ball, whatever the cut. Here the balls are perfectly elastic and smooth: lower the ball restitution, and the angle closes.

experiment-thirty-degree-rule-title = The 30° rule
experiment-thirty-degree-rule-lesson = A rolling cue ball leaves at a right angle too, but its topspin bends it forward, to about 30° from its old line. Anything from a quarter-ball to a three-quarter-ball hit gives nearly the same angle.

experiment-bullet-title = A bullet that cannot tunnel
experiment-bullet-lesson = This ball covers over a metre in each frame, so no frame ever shows it touching the red. Solving for the time of impact finds the hit all the same. Step to the next impact to see it.

experiment-slow-motion-break-title = The break in slow motion
experiment-slow-motion-break-lesson = The balls squash by more than the gaps between them, so the blow crosses the rack as one pulse, in about a millisecond. Turn soft contacts off, and the rack acts like Newton's cradle.

experiment-gas-title = A box of 2,000 balls
experiment-gas-lesson = The reds start fast and the whites at rest. Impacts share the energy out and mix the two like a gas, while the total stays level. Lower the ball restitution, and the gas cools.
