# The text view of Magic Maze Kids. It is read aloud, so it has no emoji or signs.

button-map = Describe the map
told-choose = Choose who the next buttons move
told-lobby = The game has not started. This message will follow it.
told-yours = You hold { $ways }.
told-theirs = { $name } holds { $ways }.
told-move = Last move: { $pawn } went { $direction } to { $cell }.
told-bump = Last press: { $pawn } cannot go { $direction } from { $cell }.
told-cards =
    { $count ->
        [one] This is the last card.
       *[other] { $count } cards are left.
    }
told-open = To do: { $mission }.
told-later = Later: { $mission }.
told-done = Done: { $mission }.
told-target = Target on { $cell }, { $offset }.
told-sand = Sand left: { $sand }
told-token = The time token is on { $cell }.
told-open-ways = Can go { $ways }.
told-exit =
    { $direction }{ $way ->
        [jump] {" "}by a jump
        [swim] {" "}by swimming
        [portal] {" "}by the portal
        [shortcut] {" "}by the shortcut
       *[walk] {""}
    } to { $place }
told-stuck = Cannot move.
told-blocked = { $pawn } blocks { $direction }.

told-map = The map has { $width } columns, lettered from the west, and { $height } rows, numbered from the north.
told-row = Row { $number }: { $cells }.
told-stretch = { $first } to { $last }
told-portals = Portals link { $one } with { $other }.
ground-path = path
ground-forest = forest
ground-river = river
ground-bridge = bridge
ground-shortcut-across = east-west shortcut
ground-shortcut-down = north-south shortcut
ground-griffin = griffin ground
ground-dragon = dragon ground
ground-unicorn = unicorn ground
ground-time = time space { $number }
ground-token = the time token

told-pointed = Someone points at: { $at }.
told-offset = { $count } { $direction }
