"""The trays' cached art."""

from render.maze_racers import colours as c
from render.sprites import Sprites

_SPRITES = Sprites(c.PALETTE, ground=c.FLOOR, backdrop=c.NIGHT)
sprite, panel, write = _SPRITES.sprite, _SPRITES.panel, _SPRITES.write
