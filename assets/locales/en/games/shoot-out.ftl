shoot-out-title = Shoot Out

## Clauses of a ruling

shoot-out-foul-no-cushion = no ball dropped or met a cushion
shoot-out-sudden-death = the scores are level, so the blue decides
shoot-out-blue-potted = { $striker } pots the blue
shoot-out-blue-missed = { $striker } does not pot the blue cleanly

## Before a stroke

shoot-out-opening-reminder = Ten minutes from the break. In every stroke a ball must drop or meet a cushion.
shoot-out-sudden-death-reminder = Sudden death: pot the blue directly. Whoever leads after equal tries wins.
