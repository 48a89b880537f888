## Open and Save as

files-browse = Browse…
files-no-dialog = This system has no file dialog. Type the path instead.
files-or-path = Or give a path
files-or-path-or-link = Or give a path, or paste a link
files-or-link = Or paste a link
files-path-example = path/to/file.json
files-save = Save
files-save-there = Save there
files-open-file = Open file
files-open-link = Open link
files-choose = Choose a file…
files-download = Download
files-download-note = A download opens in the desktop game, or in another browser.
files-keep-in-browser = Keep a copy in this browser
files-drop-note = A file can also be dropped on the window.
files-recent-matches = Recent matches
# $first and $second are the sides, $won and $lost their frames, and $title the game.
files-finished-match = { $first } { $won }–{ $lost } { $second } · { $title } · finished
files-forfeited-match = { $first } { $won }–{ $lost } { $second } · { $title } · forfeited by { $name }
files-unfinished-match = { $first } { $won }–{ $lost } { $second } · { $title } · stroke { $stroke }
# Makes a sentence of a clause that says what is wrong with a link.
files-cause = { CAPITALIZE($cause) }.
files-opened-as-layout = Opened as a layout, since its goal is not sound: { $cause }
# Follows the file's name.
files-not-replaced = is not a match or layout that this Screwback can read, so it was left as it is

## Saving over a file. $game is such as "Ann 2–1 Ben · Snooker · finished".

files-replace-question = Replace “{ $name }”?
files-replaces-match = That file holds a match: { $game }. This match would take its place.
files-replaces-layout = { $balls ->
    [one] That file holds a layout of one ball. This table would take its place.
   *[other] That file holds a layout of { $balls } balls. This table would take its place.
}
files-replace = Replace
files-replaced = “{ $name }” was replaced.

## Layouts

layouts-title = Your layouts
layouts-name = Name of the layout
# The name of one that the player has not named.
layouts-numbered = Layout { $number }
layouts-elsewhere = Or as a file elsewhere
layouts-rename = Rename
layouts-delete = Delete
# These two are for a screen reader.
layouts-rename-named = Rename { $name }
layouts-delete-named = Delete { $name }
layouts-new-name = A new name for { $name }
# Follows the file's name.
layouts-name-in-use = Another of your layouts has that name.
layouts-name-taken = is another of your layouts: choose another name
layouts-delete-question = Delete “{ $name }”?
layouts-delete-cost = The saved layout goes from your list. The balls on the table stay as they are.
layouts-deleted = “{ $name }” is deleted.

## Sharing a stroke

sharing-title = Share
sharing-no-stroke = Play a stroke first, on a table with cushions.
# $ruling is the referee's sentence.
sharing-stroke = Stroke { $number }: { $ruling }
sharing-last-stroke = The last stroke on this table.
sharing-copy-link = Copy the link
sharing-link-copied = The link is copied.
sharing-link-note = The link holds the whole shot. Whoever has it can paste it into Open, watch it, and try it.
sharing-no-site-note = The link holds the whole shot, and is copied with a line that tells your friend to paste it into Screwback. For one that opens in a browser, give a server's address in Online.
# These two are copied for a friend when the game knows of no site. Open is a button. The link must keep a line to itself.
sharing-shot-message =
    A shot from Screwback. To watch it and try it, paste this message into Open in the game:
    { $link }
sharing-daily-message =
    { $result }
    To try it, paste this message into Open in Screwback:
    { $link }
sharing-gif-of-shot = GIF of the shot
sharing-gif-of-break = GIF of the whole break
sharing-picture = Picture of the shot
sharing-drawing = Drawing…
# $place says where the file was saved.
sharing-saved = { $place } ({ $kilobytes } kB)
sharing-not-saved = Not saved: { $cause }.

## The Open page's cards

files-from-elsewhere = A file or a link
files-none-yet = Your matches and saved layouts will be listed here.
