## A career's or a tournament's match, at the table

tie-physics-locked = The physics panel is locked in careers and tournaments, so that every tie is played on the same table.
tie-undo-locked = No undo: this match has no undo.
tie-back-to-event = Back to the event
tie-started-again = The saved match was played with other physics, or is not this tie's, so the tie starts again. That match is kept under Open, as a friendly.
tie-handicap-unrated = The score includes a start of { $start }, so the match does not move your rating.
