# The board maker, on the touch page.

room-maker = Paint a board
room-journey = Our journey
page-back = Back
page-keep = Keep
page-play = Play
page-save = Save the board file
touch-guest-needs-lobby = Ask the member who invited you to open a Magic Maze Kids table. Then tap this again.
maker-name = Painted by hand
maker-start-from = Start from…
maker-blank = A new forest, { $side } by { $side }
maker-table = The board on our table
maker-paint-copy = Paint a copy

## What the solver says

maker-how = Pick a tool, and paint with your finger.
maker-sound = This board can be won. Play it!
maker-no-room = The heroes need room. Draw a path through the forest!
maker-missing = Something is missing. Add each thing that has a red dot.
maker-lone-portal = This portal needs a twin. Tap another cell at the edge.
maker-shortcut = This shortcut needs a path at both ends.
maker-river = The river must be straight and whole. Lay it again.
maker-misplaced = Something cannot stay where it is. Paint over it, or undo.
maker-stranger = This pawn is not in these rules. Take it off, or change them in the menu.
maker-cut-off = A hero cannot get to the red cells. Join them up with a path.
maker-blocked = The heroes get stuck. Add a way round, or room for a creature to step aside.

## Tools

maker-land = Land
maker-ingredients = Ingredients
maker-heroes = Heroes
maker-creatures = Creatures
maker-zones = Zones and time spaces
maker-path = Path
maker-tree = Forest
maker-river-across = River, across
maker-river-down = River, down
maker-shortcut-across = Shortcut, across
maker-shortcut-down = Shortcut, down
maker-gate-0 = Portal
maker-zone-griffin = Griffin zone
maker-zone-dragon = Dragon zone
maker-zone-unicorn = Unicorn zone
maker-time = Time space { $number }
