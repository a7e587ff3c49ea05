"""The CSV and the picture."""

import csv
import io
import unicodedata
from dataclasses import replace

import pytest
from PIL import Image

from games.tournament import actions, sheet
from games.tournament.apply import apply
from games.tournament.state import Entrant
from render.bracket.frame import Look, columns, draw
from render.png import BUDGET
from tests.games.tournament.test_brackets import drawn
from tests.support.evening import rows


def won_by(name):
    state = drawn(2)
    state = replace(state, entrants=(Entrant(7, name), Entrant(8, "Bob")))
    return sheet.write(apply(state, actions.Overrule(1, 1), 1))


@pytest.mark.parametrize("sign", "=+-@＝＋－＠﹦")
@pytest.mark.parametrize(
    "before", ["", " ", "\t", "\r", "\n", "\u3000", "\u200b\ufeff", '"', "a;", 'a; "', "a,", "a\t"]
)
def test_no_cell_begins_a_formula_however_the_file_is_split(before, sign):
    text = won_by(f"{before}{sign}1+1").decode("utf-8-sig")

    for delimiter in ",;\t":
        cells = (c for row in csv.reader(io.StringIO(text), delimiter=delimiter) for c in row)
        for cell in cells:
            bare = unicodedata.normalize("NFKC", cell).lstrip(' "\u200b\ufeff')
            assert not bare.startswith(tuple("=+-@\t\r"))


@pytest.mark.parametrize("name", ["Zoé", 'Jean-Luc, "JL"', "a=b", "🦊 狐"])
def test_other_names_come_back_as_they_were(name):
    data = won_by(name)

    assert data.startswith(b"\xef\xbb\xbfround,")
    (row,) = rows(data)
    assert (row["name_a"], row["winner"], row["place_a"], row["place_b"]) == (name, name, "1", "2")


@pytest.mark.parametrize("players", [2, 3, 5, 16, 17, 33, 64])
def test_a_result_shows_in_the_picture_at_300_px_in_greyscale(players):
    def small(state):
        data = draw(columns(state))
        assert len(data) <= BUDGET
        image = Image.open(io.BytesIO(data)).convert("L")
        assert image.height <= image.width
        return image.resize((300, 300 * image.height // image.width)).tobytes()

    state = drawn(players)
    one, other = (apply(state, actions.Overrule(1, seed), 1) for seed in state.bout(1).seeds)

    assert sum(abs(a - b) > 60 for a, b in zip(small(one), small(other), strict=True)) > 20
    assert {chip.look for chip in columns(one)[0]} >= {Look.WON, Look.OUT}


def test_a_name_cannot_turn_its_row_backwards():
    (row,) = rows(won_by("\u202eZo\u2067é"))

    assert row["winner"] == "Zoé"
