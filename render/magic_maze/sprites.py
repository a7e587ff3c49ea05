"""The forest's cached art."""

from render.magic_maze import colours as c
from render.sprites import Sprites

_SPRITES = Sprites(c.PALETTE, ground=c.SOIL, backdrop=c.NAVY)
sprite, panel, write = _SPRITES.sprite, _SPRITES.panel, _SPRITES.write
