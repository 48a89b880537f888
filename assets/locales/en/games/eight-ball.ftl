eight-ball-title = 8-ball
eight-ball-option-relaxed = Relaxed: no called shots

## Clauses of a ruling

eight-ball-opponents-ball = { $striker } pockets { $balls }, of the other group
eight-ball-illegal-break = Illegal break: nothing dropped and fewer than four balls reached a rail; { $opponent } chooses
eight-ball-illegal-break-with-foul = Foul and an illegal break: { $offence }; { $opponent } chooses
eight-ball-on-break = the 8 on the break neither wins nor loses
eight-ball-on-foul = the 8 went down on a foul
eight-ball-off-table = the 8 left the table
eight-ball-too-soon = the 8 went down before the group was cleared
eight-ball-not-as-called = the 8 was not called in that pocket
