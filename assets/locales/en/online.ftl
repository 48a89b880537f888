## Online play. A cause is a clause in lower case with no full stop, which goes into a sentence further down.

## Causes: a link or an address that cannot be read

online-link-too-long = an address is at most { $max } characters, and a message with a link in it { $max_message }
online-link-scheme = a server's address starts with http:// or https://
online-link-port = the port must be from 1 to 65535
online-link-host = that is not a server's address, such as http://127.0.0.1:4147
online-link-path = a server's address has only letters, digits and /.-_~% after its name
online-link-cut-short = the link is cut short or changed: ask for it again, and copy all of it
online-link-newer = the link comes from a newer Screwback: update this one

## Causes: the connection is down. $server is an address.

online-line-unknown-host = cannot find { $host }
online-line-unreachable = cannot reach { $server }
online-line-full = { $server } is full or not running
online-line-not-a-server = { $server } did not answer as a Screwback server
online-line-bad-redirect = { $server } redirects in a circle, to what is no address, or away from a secure connection
online-line-cut = the connection was lost
online-line-silent = the server has gone quiet
online-line-insecure = a secure page cannot reach { $server }: open that address itself, or use the desktop game
online-line-page-away = the page was away for too long
# $fault is one of the above, and $detail is the operating system's account of it.
online-line-with-detail = { $fault }: { $detail }

## Causes: a session cannot start or go on

online-ending-not-understood = the server said something that this Screwback does not understand: update Screwback
online-ending-cannot-begin = the server's match cannot be played here: { $cause }
online-ending-cannot-follow = the server sent a move that cannot be followed ({ $cause }): both sides should update Screwback
online-browser-cannot-host = a browser can host only through a server
online-server-in-use = this game is already the server of another match, at { $address }: leave that match first
# It follows the name of a folder.
online-identities-in-use = is in use by { $count } copies of Screwback

## Warnings

online-cause = { CAPITALIZE($cause) }.
online-ended = Online: { $cause }.
online-temporary-identity = { $cause }. You can play online, but will lose your seat if you quit.

## Notices at the table

online-notice-refused = Not now: { $cause }.
online-notice-overtaken = Play moved on before that reached the server.
online-notice-unanswered = Not now: the server has not answered your last move.
online-notice-offline = Not now: the connection is lost.
online-notice-declined =
    { $what ->
        [undo] { $name } refuses the undo.
        [physics] { $name } refuses the change of physics.
       *[rematch] { $name } declines the rematch.
    }
online-notice-lapsed =
    { $what ->
        [undo] The request for an undo has lapsed, unanswered.
        [physics] The request to change the physics has lapsed, unanswered.
       *[rematch] The request for a rematch has lapsed, unanswered.
    }
online-notice-went-back = The server has gone back to an earlier copy of this match, and play goes on from its moves.
online-notice-skipped = Your time was running, so the table has skipped ahead. The replay keeps what you missed, for later.
online-notice-seat-taken = Someone else took the seat first, so you are watching.
online-notice-result-differs = That stroke ended differently on the server, whose result stands.
online-kept-by-server = The server keeps this match, and it is saved here when it is over.
online-connection-lost = The connection is lost. Trying again.
online-server-stalled = The server cannot store moves just now, so every clock is stopped.
online-move-kept =
    { $resigns ->
        [yes] Your resignation is kept on this device until the server has it.
       *[no] Your last move is kept on this device until the server has it.
    }
online-chat-kept = Your chat will be sent when the connection is back.
online-absence-warning = After { $limit } away you can lose the match, unless it is the server that is down.
# $names is a list of $count players.
online-players-left =
    { $count ->
        [one] { $names } has left.
       *[other] { $names } have left.
    }
online-players-away = Waiting for { $names } to come back. You can leave too: the match will keep.
online-players-not-here =
    { $count ->
        [one] { $names } is not here just now.
       *[other] { $names } are not here just now.
    }

## Lengths of time

online-days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
online-hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
online-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
online-seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}

## Keeping the other side waiting. $name is waited for, and $other is waiting. $time is such as "2:41" or "30 hours".

online-countdown-own = You have { $time } to play, or { $other } can claim the match.
online-countdown-own-ended = { $other } can now claim the match, unless you play first.
online-countdown-theirs =
    { $is_away ->
        [yes] { $name } is away. You can claim the match in { $time }.
       *[no] Unless { $name } plays, you can claim the match in { $time }.
    }
online-countdown-theirs-ended =
    { $is_away ->
        [yes] { $name } has not come back in time. You can claim the match, or go on waiting.
       *[no] { $name } has taken too long. You can claim the match, or go on waiting.
    }
online-countdown-slow = { $name } has { $time } to play. You can leave: the match is kept under Online.
online-countdown-watched = Waiting for { $name }. { $other } can claim the match in { $time }.
online-countdown-watched-ended = { $other } can now claim the match.
# It stands beside Chat.
online-countdown-brief =
    { $whose ->
        [own] Your time { $time }
        [theirs] Their time { $time }
       *[watched] { $time }
    }
online-claim = Claim the match
online-resigning-cost =
    { $is_rated ->
        [yes] { $has_begun ->
            [yes] The match goes to { $winner } at once, and counts for the ladder.
           *[no] The match goes to { $winner } at once. It counts for the ladder if a stroke has been played by then.
        }
       *[no] The match goes to { $winner } at once.
    }

## Calling a player who is looking elsewhere

# The window's or the tab's title.
online-title-turn = Your turn · { window-title }
online-title-begun = Your match has begun · { window-title }
online-has-begun = An online match has begun: { $first } v { $second } · { $game }.
online-go-to-table = Go to the table
online-not-now = Not now
# $title is an online-bookmark-match.
online-unfinished = You left an online match before its end: { $title }.
online-go-back = Go back to it
online-your-turn = It is your turn online.
online-clock-running =
    { $seconds ->
        [one] It is your turn online, and you have { $seconds } second to strike.
       *[other] It is your turn online, and you have { $seconds } seconds to strike.
    }

## Proposals

online-asks-undo =
    { $is_you ->
        [yes] You have asked for an undo.
       *[no] { $name } asks for an undo.
    }
online-asks-rematch =
    { $is_you ->
        [yes] You have asked for a rematch.
       *[no] { $name } asks for a rematch.
    }
# $changes is a list of online-physics-change and online-physics-switch.
online-asks-physics =
    { $is_you ->
        [yes] You have asked to change the physics: { $changes }.
       *[no] { $name } asks to change the physics: { $changes }.
    }
online-physics-unrates = The match would then not be rated.
# Such as "ball restitution 0.8".
online-physics-change = { $parameter } { $value }
online-physics-switch =
    { $is_on ->
        [yes] { $parameter } true
       *[no] { $parameter } false
    }
online-physics-parameter =
    { $key ->
        [ball_restitution] ball restitution
        [cushion_restitution] cushion restitution
        [cushion_falloff] cushion falloff
        [ball_friction] ball friction
        [cushion_friction] cushion friction
        [cushion_nose] cushion nose
        [slide_friction] slide friction
        [roll_friction] roll friction
        [spin_decay] spin decay
        [gravity] gravity
        [cue_mass] cue mass
        [tip_restitution] tip restitution
        [tip_friction] tip friction
        [end_mass_ratio] end mass ratio
        [cushion_friction_slope] cushion friction slope
        [cushion_slate] cushion slate
        [soft_contacts] soft contacts
        [flight] flight
        [bed_restitution] bed restitution
        [solid_cue] solid cue
       *[other] another setting
    }
online-agree = Agree
online-refuse = Refuse
# Takes back one's own proposal.
online-withdraw = Never mind
online-rematch = Rematch

## The Online page

online-title = Online
online-your-name = Your name
online-host-a-match = Host a match
online-host-note = Choose a game, and get a link to send to a friend.
online-invite-someone = Invite someone
online-seat-free = A free seat
online-invitation = The invitation
online-sent-a-link = Been sent a link?
online-paste-link = Paste it here
online-join = Join
online-your-matches = Your matches
online-bookmark-waiting = Waiting for a player
online-bookmark-invitation = Waiting for a player · { $game }
online-bookmark-match = { $first } v { $second } · { $game }
# $title is one of the three above, and $host is the server's name.
online-bookmark =
    { $has_move ->
        [yes] { $resigns ->
            [yes] Open to send your resignation
           *[no] Open to send your move
        } · { $title } · { $host }
       *[no] { $title } · { $host }
    }
online-forget = Forget…
online-forget-title = Forget this match?
online-forget-cost = It goes off your list: { $title }. The match stays on its server, but you would need its link to get back to it.
online-forget-confirm = Forget it
online-forgotten = Forgotten: { $title }.
online-leaving-cost = { $opponent } would be left waiting, and any clock would run on. You can go back to the match from Online.
online-leaving-cost-claim =
    { $is_slow ->
        [yes] You have { $limit } for each move, or { $opponent } can claim the match. You can go back to it from Online.
       *[no] { $opponent } would be left waiting, and may claim the match after { $limit }. You can go back to it from Online.
    }
online-leaving-resigned = Your resignation has not reached the server. It will be sent when you go back to the match from Online.
online-withdraw-invitation = Withdraw…
online-withdraw-title = Withdraw the invitation?
online-withdraw-cost = Its link will stop working.
online-withdraw-or-forget = { $title }. Withdrawn, its link stops working. Forgotten, it only goes off your list.
online-withdraw-confirm = Withdraw it
online-a-server = A club's or a friend's server
online-its-address = Its address
online-lobby = Lobby
online-no-public-server = There is no public server. The desktop game can host on a home network without one.

## A server's lobby

online-lobby-connecting = Connecting
online-lobby-trouble = { CAPITALIZE($cause) }
online-ladder = Ladder
online-ladder-place = { $place }. { $name }
online-ladder-matches = { $count ->
    [one] { $count } match
   *[other] { $count } matches
}
online-ladder-empty = Nobody yet. Singles on level terms count, if they are shown in the lobby.
# The one ladder that a server kept before it had one for each kind of game.
online-ladder-all-games = Old ladder, all games
online-bot = { $name } (bot)
online-rated-player = { $name } ({ $rating })
# $first and $second are each an online-rating-change.
online-ratings = { $ladder } ladder: { $first }; { $second }.
online-rating-change = { $name } { $before } → { $after }
online-open-challenges = Open challenges
online-live-matches = Live matches
# Between the names of a match's players.
online-versus = { $first } v { $second }
online-listing-play = Play { $players } · { $game }
online-listing-watch = Watch { $players } · { $game }
online-listing-yours = Yours: { $players } · { $game }
online-no-listings = None just now.

## A match's terms. $limit is a length of time.

online-terms-live = Live: a side that is away for { $limit }, or takes that long over a move, can lose the match.
online-terms-slow = Slow: each move may take { $limit }, and you can leave between moves.
online-terms-rated = It counts for the { $ladder } ladder.
online-terms-unrated = It is not rated, since { $cause }.
online-terms-unknown = This server does not give a match's terms. If it is an older one, a match on it cannot be resigned or claimed.
online-unrated-unlisted = it is not in the lobby
online-unrated-doubles = it is doubles
online-unrated-handicap = a side has a start
online-unrated-assists = the sides have different help
online-unrated-undo = undo is allowed
online-unrated-physics = the physics is not standard
online-unrated-no-stroke = It was not rated, since no stroke was played.
online-brief-rated = rated
online-brief-unrated = not rated
online-brief-pace = { $limit } a move
online-brief-assists = host at { $host }, guest at { $guest }
online-brief-assists-by-seat = seat by seat, { $levels }
online-brief-breaker =
    { $is_host ->
        [yes] host breaks
       *[no] guest breaks
    }
online-brief-toss = toss for the break
online-brief-lag = lag for the break
online-brief-played-out = played out, even once won
online-brief-host-start = { $start } start for the host
online-brief-guest-start = { $start } start for the guest
online-brief-starts = starts of { $host } for the host and { $guest } for the guest
online-brief-cloth = { $speed } cloth
online-brief-own-physics = changed physics
online-brief-undo = undo by consent
online-brief-option = { $option } { $value }

## Hosting

# It is followed by the three choices below.
online-open-to = Open to
online-reach-network = This network
online-reach-machine = This machine
online-reach-server = Anyone, through a server
online-server-address = The server's address
online-list-in-lobby = Show it in the lobby, for the ladder
online-game-is-server = This game is the server, so the match can be played only while it is open.
online-pace = Pace
online-pace-live = Live: minutes a move
online-pace-slow = Slow: days a move
online-make-level = Make it level
online-get-link = Get a link

## Waiting for players

online-waiting-title = Online match
online-trying-again = { CAPITALIZE($cause) }. Trying again…
online-connecting = Connecting to { $server }…
online-send-link = Send this link. Whoever opens it first gets a seat, and anyone after that can watch.
online-copy-link = Copy the link
# It is followed by a choice of online-adapter. $name is the system's, such as wlan0.
online-other-address = If the link does not work, try another address
online-adapter = { $address } ({ $name })
online-invites-you = { $host } invites you to play
online-name-hint = What the others will call you
online-take-seat = Take the seat
online-just-watch = Just watch
online-seats-free = Waiting for { $count } more. They paste the link into Online, or open it in a browser if the server has the browser game. You can play something else meanwhile: while this game is open, it will call you.

## Chat

online-chat = Chat
online-chat-hint = Say something
online-chat-send = Send
online-chat-mute = Mute
online-copy-spectator-link = Copy the link, for spectators
online-spectators = { $count } watching
online-chat-unsent = Not sent yet: { $words }
online-chat-line = { $name }: { $words }
online-chat-line-spectator = { $name } (watching): { $words }
