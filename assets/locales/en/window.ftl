## The window

window-title = Screwback
# The kind of file that the system's dialog shows.
window-file-filter = Matches, layouts, careers and backups

## Why it cannot be shown. A terminal prints each after "error: ".

window-no-display-variable = there is no display, so start the game from a desktop, or set DISPLAY or WAYLAND_DISPLAY
window-no-display-server = no display answered, so check that DISPLAY or WAYLAND_DISPLAY names a desktop that is running
window-no-adapter =
    { $system ->
        [windows] no suitable graphics adapter was found, so install the latest driver from the maker of your graphics card
        [macos] no suitable graphics adapter was found, so update macOS, or play in a browser
       *[linux] no suitable graphics adapter was found, so install a Vulkan driver, such as the package mesa-vulkan-drivers
    }
window-not-opened = the window could not be opened: { $cause }
window-closed-after-error = the window closed after an error
# In a dialog, round one of the above.
window-cannot-start = Screwback cannot start: { $cause }.

## Warnings

window-no-sound = No sound device was found, so connect speakers or headphones, or set the volume to 0 in Settings.
window-crashed = Screwback did not close properly last time, but play is saved after every stroke. If it crashed, this log may say why: { $path }
