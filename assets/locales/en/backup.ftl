## One file with everything of a player's

backup-title = Back up or move
backup-out = Take everything with you
backup-out-what = One file holds your careers, matches, layouts, records and settings, and who you are online.
backup-save = Save a backup
backup-out-secret = Keep it to yourself: whoever has it can play online as you.
backup-in = Bring a backup in
backup-in-what = It is added to what is here. Nothing that you have played since is lost.
backup-open = Open a backup…
backup-working = Working…
backup-storage =
    { $is_lasting ->
        [yes] This browser has agreed to keep your saves until you clear them.
       *[no] This browser may clear your saves if it runs short of room, or in Safari after a week without a visit. Installing the game from the browser's menu makes that less likely.
    }

## What came of it

# $place is such as "Downloaded as x.json".
backup-saved = { $place }.
backup-count = { $kind }: { $parts }.
backup-careers = Careers
backup-matches = Matches
backup-layouts = Layouts and drills
backup-added = { $count } added
backup-updated = { $count } brought up to date
backup-both-kept = { $count } kept beside a copy here that differs
backup-already-here = { $count } already here
backup-records =
    { $is_changed ->
        [yes] Records: joined with those here.
       *[no] Records: nothing new.
    }
backup-settings =
    { $is_changed ->
        [yes] Settings: brought in. Volume, screen size and your later choices here are unchanged.
       *[no] Settings: nothing new.
    }
backup-identity-taken = Online, you are now the player in the backup.
backup-identity-same = Online, you were already the player in the backup.
backup-identity-kept = Online, you stay the player that you were here, who has matches of their own.

## What a fault means. Its cause is written under it.

backup-refused = That backup could not be read, so nothing here has changed. Save a new one where it came from.
backup-not-saved = The backup was not saved.
backup-unread = A file could not be read, so the backup lacks it.
backup-left-out =
    { $kind ->
        [career] A career was not brought in.
        [match] A match was not brought in.
        [layout] A layout was not brought in.
        [records] Some records were not brought in.
        [identity] Who you are online was not brought in.
       *[other] A file was not brought in.
    }

## Faults. Each follows a file's name.

backup-too-large = would be larger than the limit of { $megabytes } MB: move some old matches out first
backup-not-a-career = is listed as a career, but is not one
backup-nameless-file = the backup has a file for it with no name
