ten-ball-title = 10-ball

## Clauses of a ruling

ten-ball-wrongful-pot = { $striker } pockets { $balls }, but not as called; { $opponent } chooses who shoots
ten-ball-spotted = the 10 wins only as the last ball, so it is spotted
ten-ball-option-tight-rack = Tight rack, as with a template
