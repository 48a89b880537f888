## What a key does

action-aim-left = Aim left
action-aim-right = Aim right
action-more-power = More power
action-less-power = Less power
action-strike = Strike; hold to cue
action-tip-up = Top spin
action-tip-down = Screw
action-tip-left = Left side
action-tip-right = Right side
action-centre-tip = Centre the tip
action-lower-cue = Lower the cue
action-raise-cue = Raise the cue
action-ball-up = Move ball up
action-ball-down = Move ball down
action-ball-left = Move ball left
action-ball-right = Move ball right
action-call = Nominate or select
action-loupe = Magnify
action-view = Look down the cue
action-hurry = Hurry
action-skip = Skip the computer's visit
action-hint = Hint
action-guide = Next guide level
action-again = Replay, or try again
action-undo = Undo
action-redo = Redo
action-remove-ball = Remove a ball
action-stop-balls = Stop the balls
action-physics = Physics panel
action-next-impact = Step to next impact
action-panels = Go to the buttons
action-controls = Controls card
action-full-screen = Full screen

## The names of keys. A letter, a digit or a function key goes by what is printed on it.

key-left = Left
key-right = Right
key-up = Up
key-down = Down
key-space = Space
key-tab = Tab
key-enter = Enter
key-escape = Escape
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown
key-caps-lock = CapsLock
key-control-left = ControlLeft
key-control-right = ControlRight
key-alt-left = AltLeft
key-alt-right = AltRight
key-super-left = SuperLeft
key-super-right = SuperRight
key-backquote = Backquote
key-backslash = Backslash
key-bracket-left = BracketLeft
key-bracket-right = BracketRight
key-comma = Comma
key-equal = Equal
key-minus = Minus
key-period = Period
key-quote = Quote
key-semicolon = Semicolon
key-slash = Slash

## What is wrong with a key in the settings file. Each follows the line's number and a colon.

binding-no-such-action = there is no such action
# $key comes in quotes.
binding-no-such-key = there is no key called { $key }
binding-reserved-key = { $key } cannot be rebound
