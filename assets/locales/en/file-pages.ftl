## Open and Save as

files-browse = Browse…
files-no-dialog = This system has no file dialog. Type the path instead.
files-or-path = Or give a path
files-or-path-or-link = Or give a path, or paste a link
files-or-link = Or paste a link
files-path-example = path/to/file.json
files-save = Save
files-replace = Replace
files-open-file = Open file
files-open-link = Open link
files-choose = Choose a file…
files-download = Download
files-download-note = A download opens in the desktop game, or in another browser.
files-keep-in-browser = Keep a copy in this browser
files-drop-note = A file can also be dropped on the window.
files-recent-matches = Recent matches
files-recent-layouts = Recent layouts
# $first and $second are the sides, $won and $lost their frames, and $title the game.
files-finished-match = { $first } { $won }–{ $lost } { $second } · { $title } · finished
files-unfinished-match = { $first } { $won }–{ $lost } { $second } · { $title } · stroke { $stroke }
# Makes a sentence of a clause that says what is wrong with a link.
files-cause = { CAPITALIZE($cause) }.
files-opened-as-layout = Opened as a layout, since its goal is not sound: { $cause }
# Follows the file's name.
files-not-replaced = is not a match or layout that this Screwback can read, so it was left as it is

## Sharing a stroke

sharing-title = Share
sharing-no-stroke = Play a stroke first, on a table with cushions.
# $ruling is the referee's sentence.
sharing-stroke = Stroke { $number }: { $ruling }
sharing-last-stroke = The last stroke on this table.
sharing-copy-link = Copy the link
sharing-link-copied = The link is copied.
sharing-link-note = The link holds the whole shot. Whoever has it can paste it into Open, watch it, and try it.
sharing-gif-of-shot = GIF of the shot
sharing-gif-of-break = GIF of the whole break
sharing-picture = Picture of the position
sharing-drawing = Drawing…
# $place says where the file was saved.
sharing-saved = { $place } ({ $kilobytes } kB)
sharing-not-saved = Not saved: { $cause }.
