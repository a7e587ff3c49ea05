"""Digits and a few letters as pen strokes, so that pictures need no font."""

from render.pen import Colour, Pen

# Digits are 100 units tall, stroke included.
_STROKES = {
    "0": "M0-40 C32-40 32 40 0 40 C-32 40-32-40 0-40",
    "1": "M-15-24 L6-40 L6 40",
    "2": "M-21-23 C-16-48 24-44 21-17 Q19 0-22 40 L23 40",
    "3": "M-19-31 C6-54 42-14-3-3 C46 2 16 58-22 31",
    "4": "M12 40 L12-40 L-26 18 L26 18",
    "5": "M19-40 L-16-40 L-19-5 C34-26 38 60-21 34",
    "6": "M15-39 C-34-40-32 40 1 40 C30 40 30-8 2-8 Q-14-8-22 8",
    "7": "M-22-40 L23-40 L-7 40",
    "8": "M0-4 C-28-8-24-40 0-40 C24-40 28-8 0-4 C-32 2-28 40 0 40 C28 40 32 2 0-4",
    "9": "M-15 39 C34 40 32-40-1-40 C-30-40-30 8-2 8 Q14 8 22-8",
    ":": "M0-16 L0-14 M0 20 L0 22",
    ".": "M0 38 L0 40",
    "/": "M11-40 L-11 40",
    "?": "M-20-24 C-16-50 26-44 21-19 C18-5 0-6 0 10 M0 39 L0 40",
    "!": "M0-40 L0 10 M0 39 L0 40",
    "A": "M-26 40 L0-40 L26 40 M-17 17 L17 17",
    "B": "M-20 40 L-20-40 C32-46 32 0-10-2 C38-6 38 46-20 40",
    "C": "M22-30 C-42-70-42 70 22 30",
    "D": "M-21 40 L-21-40 C40-44 40 44-21 40",
    "a": "M22-22 L22 34 M22-4 C4-40-26-18-24 8 C-22 38 8 44 22 16",
    "b": "M-22-46 L-22 34 M-22-2 C-4-34 26-16 24 10 C22 38-8 44-22 18",
    "c": "M19-14 C-38-48-38 60 19 26",
    "d": "M22-46 L22 34 M22-2 C4-34-26-16-24 10 C-22 38 8 44 22 18",
    "e": "M-22 5 L23 5 C22-34-26-30-24 8 C-22 36 4 40 19 28",
    "f": "M19-43 Q-6-52-6-22 L-6 34 M-20-12 L16-12",
    "g": "M22-32 L22 24 C22 50-8 50-19 40 M22-16 C4-48-26-28-24-8 C-22 20 8 24 22 0",
    "h": "M-21-46 L-21 34 M-21 0 C-8-26 21-26 21 0 L21 34",
    "i": "M0-14 L0 34 M0-43 L0-42",
    "j": "M7-18 L7 28 Q7 48-14 44 M7-46 L7-45",
    "k": "M-18-46 L-18 34 M18-20 L-18 12 M-4 2 L21 34",
    "l": "M-3-46 L-3 22 Q-3 35 10 34",
    "m": "M-33-20 L-33 34 M-33-4 C-24-26 0-26 0-4 L0 34 M0-4 C9-26 33-26 33-4 L33 34",
    "n": "M-21-20 L-21 34 M-21 0 C-8-26 21-26 21 0 L21 34",
    "o": "M0-20 C32-20 32 34 0 34 C-32 34-32-20 0-20",
    "p": "M-22-32 L-22 46 M-22-16 C-4-48 26-28 24-8 C22 20-8 24-22 0",
}
_NARROW = ":!./"


def advance(character: str) -> float:
    """The room a character takes, as a share of the text's height."""
    return 0.36 if character in _NARROW else 0.76


def width(text: str, height: float) -> float:
    return sum(map(advance, text)) * height


def write(pen: Pen, text: str, height: float, colour: Colour, edge: float = 0) -> None:
    """Centred text. `edge` is an ink edge, in hundredths of the height."""
    x = -width(text, height) / 2
    for character in text:
        room = advance(character) * height
        glyph = pen.at(x + room / 2, 0, height / 100)
        if edge:
            glyph.rope(_STROKES[character], colour, 19, edge)
        else:
            glyph.line(_STROKES[character], colour, 19)
        x += room
