# Why a member's board file is refused.

board-file-refused = I can't use this board file. Fix this, then attach it again:
board-file-fault = - **{ $where }**: { $reason }
board-file-more =
    { $count ->
        [one] …and one more problem.
       *[other] …and { $count } more problems.
    }

# The codes are in games/magic_maze/board/faults.py. A mission or an ingredient also comes in the
# players' words, as $mission_named or $ingredient_named.
board-file-phrase =
    { $code ->
        [file] file
        [line] line { $number }
        [row] map, row { $number }
        [cell] map, cell { $cell }
        [pair] portals, pair { $number }
        [mission] mission '{ $mission }'
        [time-space] reaching time space { $mark }
        [too-large] it is larger than the limit of { $most } kB
        [not-plain-text] it is not plain text; save it as UTF-8 text
        [empty] it is empty
        [long-line] it is longer than { $most } characters
        [too-deep] its brackets are nested too deeply
        [curly-quote] { $quote } is a typographic quote; use straight quotes (")
        [open-map] the map needs """ both before and after its rows
        [given-twice] { $text } is given twice
        [write-as] write it as { $text }
        [not-toml] { $text } is not valid TOML ({ $detail })
        [key-missing] this key is missing
        [key-twice] this key is given twice
        [key-too-low] move this key above the line { $section }
        [key-too-high] move this key below the line { $section }
        [unknown-key] unknown key; { $hint }
        [unknown-word] { $text } is unknown; { $hint }
        [did-you-mean] did you mean { $text }?
        [one-of] use one of { $choices }
        [not-section] it must be a section that begins with the line { $section }
        [not-text] it must be text, in quotes
        [name-length] it must have 1 to { $most } characters
        [name-control] it holds a control character
        [not-rows] it must be rows of cells between two lines of """
        [no-rows] it has no rows
        [too-tall] it has { $count } rows, and the most is { $most }
        [too-wide] it has { $count } columns, and the most is { $most }
        [ragged] it has { $count } cells, but row { $number } has { $usual }
        [unknown-mark] { $text } is not a cell; { $hint }
        [legend] the cells are { $choices }
        [river-bends] the river and its bridges must be one straight line ({ $first } to { $last }), one cell wide
        [river-gap] the river has a gap; a crossing is a bridge (=)
        [shortcut-end] the shortcut ({ $mark }) needs a space at its { $direction } end
        [time-space-missing] time space { $mark } is missing; rules D need each of 1, 2, 3 and 4 once
        [time-space-twice] time space { $mark } is at both { $first } and { $last }; rules D need each of 1, 2, 3 and 4 once
        [not-cell] { $text } is not a cell; write a column letter and a row number, like b5
        [off-map] { $cell } is off the map, which runs from a1 to { $last }
        [on-forest] { $cell } is forest, where nobody can stand
        [on-river] { $cell } is river, where nobody can stand
        [on-shortcut] { $cell } is a shortcut, where nobody can stand
        [write-pairs] write pairs, like [["a3 west", "i7 east"]]
        [two-ends] it must have two ends; { $hint }
        [same-ends] both ends are on { $cell }
        [portal-twice] { $text } is already in another pair
        [not-portal] { $text } must be a space and a direction, like 'a3 west'
        [portal-inwards] going { $direction } from { $cell } does not leave the board
        [start-taken] the { $pawn } already starts on { $cell }
        [off-bridge] { $cell } is not a bridge (=)
        [off-zone] { $cell } is not in a { $kind } zone ({ $mark })
        [needs-start] the { $pawn } needs a space under [start], since { $why }
        [none-at-random] rules A place no hero at random
        [only-listed] a tutorial has only the pawns listed
        [missions-or-flips] it needs either missions or flips
        [mission-count] there must be 1 to { $most } of them
        [not-mission] { $text } is not a mission; write 'HERO collects INGREDIENT' or 'HERO meets HERO' (heroes: { $heroes }; ingredients: { $ingredients })
        [flip-count] it must be a whole number from 1 to { $most }
        [no-sandglass] only rules D have a sandglass
        [no-flipper] only a hero can flip the glass, and [start] has none
        [stranger] rules { $rules } have no { $pawn }, only { $choices }
        [no-ingredient] there is no { $ingredient } ({ $mark })
        [no-room] too few free path spaces (.) for the heroes that are placed at random: { $count } for { $heroes }
        [already-met] it is met before anyone has moved
       *[impossible] impossible
        [gave-up] the solver gave up; the pawns may have too little room
        [rarely-dealt] most deals cannot be won; join up the paths, or give the heroes spaces under [start]
    }
