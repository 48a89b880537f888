## What a match allows

play-physics-casual-only = The physics panel is only for matches in which everyone plays at Casual.
# $error is a clause that says why, such as "the balls are still running".
play-refused = Not now: { $error }.
play-undo-refused = No undo: { $error }.
play-record-only = This is a saved copy of an online match, so it can only be watched.
play-rematch = Rematch

## Saving

# $cause follows the folder's path, such as "cannot be written: disk full".
play-autosave-failed = The match is not being saved: { $folder } { $cause }. Play goes on.
play-not-saved = Not saved: { $error }
