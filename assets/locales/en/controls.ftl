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
key-num-lock = NumLock
key-scroll-lock = ScrollLock
key-print-screen = PrintScreen
key-pause = Pause
key-context-menu = ContextMenu
key-intl-backslash = IntlBackslash
key-numpad-add = NumpadAdd
key-numpad-subtract = NumpadSubtract
key-numpad-multiply = NumpadMultiply
key-numpad-divide = NumpadDivide
key-numpad-decimal = NumpadDecimal
key-numpad-enter = NumpadEnter
key-numpad-digit = Numpad{ $digit }

## What is wrong with a key in the settings file. Each follows the line's number and a colon.

binding-no-such-action = there is no such action
# $key comes in quotes.
binding-no-such-key = there is no key called { $key }
binding-reserved-key = { $key } cannot be rebound

## The controls card

controls-title = Controls
controls-keys = Keys · Shift makes them fine
controls-click-to-change = Click a key to change it
controls-press-a-key = Press a key
controls-restore = Restore the usual keys
controls-restored =
    { $count ->
        [one] The key that you had changed is back to the usual one.
       *[other] The { $count } keys that you had changed are back to the usual ones.
    }
controls-shortcuts = { $mac ->
    [yes] Cmd+S saves, Cmd+O opens and Cmd+Z undoes.
   *[no] Ctrl+S saves, Ctrl+O opens and Ctrl+Z undoes.
}

## The mouse: what can be done, and how

controls-mouse = Mouse
controls-mouse-aim = Aim
controls-mouse-aim-how = Click or drag
controls-mouse-aim-finely = Aim finely
controls-mouse-aim-finely-how = Shift-drag
controls-mouse-power = Power
controls-mouse-power-how = Wheel, or the bar
controls-mouse-strike-at-casual = Strike, at Casual
controls-mouse-strike-at-casual-how = Pull the cue, let go
controls-mouse-cue = Cue
controls-mouse-cue-how = Right-drag down, then up
controls-mouse-cancel-a-pull = Cancel a pull
controls-mouse-cancel-a-pull-how = Right click, or Esc
controls-mouse-spin = Spin
controls-mouse-spin-how = The large cue ball
controls-mouse-ball-in-hand = Ball in hand
controls-mouse-ball-in-hand-how = Drag it
controls-mouse-nominate = Nominate
controls-mouse-nominate-how = Click a ball or pocket

## The same by touch

controls-touch = Touch
controls-touch-aim-how = Tap the cloth, or tap a ball to aim at its middle
controls-touch-aim-finely-how = Drag on the cloth: the slower, the finer. { cue-fine-aim } is finer still
controls-touch-power-how = Drag the bar
controls-touch-spin-how = Touch the large cue ball
controls-touch-strike-how = { cue-strike }, or pull the cue back and let go
controls-touch-cue-how = From { cue-hold-and-cue }, slide down and then straight back up
controls-touch-nominate-how = Tap a ball or a pocket

## The gamepad: what can be done, and how

controls-gamepad = Gamepad
controls-gamepad-aim = Aim
controls-gamepad-aim-how = Left stick, D-pad
controls-gamepad-finely = Finely
controls-gamepad-finely-how = Hold LT
controls-gamepad-power = Power
controls-gamepad-power-how = D-pad up, down
controls-gamepad-spin-raise-cue = Spin; raise cue
controls-gamepad-spin-raise-cue-how = Right stick; with RT
controls-gamepad-strike-back = Strike; back
controls-gamepad-strike-back-how = A; B
controls-gamepad-cue = Cue
controls-gamepad-cue-how = X, right stick back, up
controls-gamepad-look-down-the-cue = Look down the cue
controls-gamepad-look-down-the-cue-how = LT and LB
controls-gamepad-ball-in-hand = Ball in hand
controls-gamepad-ball-in-hand-how = X and left stick
controls-gamepad-nominate = Nominate
controls-gamepad-nominate-how = Y
controls-gamepad-magnify-hurry = Magnify; hurry
controls-gamepad-magnify-hurry-how = LB; RB
controls-gamepad-buttons-menu = Buttons; menu
controls-gamepad-buttons-menu-how = Select; Start
controls-gamepad-hint = Hint
controls-gamepad-hint-how = Click left stick
