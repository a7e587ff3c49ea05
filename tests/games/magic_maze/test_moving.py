"""K3-K10: where a press takes a pawn."""

import pytest

from tests.support.magic_maze.diagrams import after, game, play

PORTALS = [("a1 west", "c2 south")]


@pytest.mark.parametrize(("press", "cell"), [("N", "c2"), ("S", "c4"), ("W", "b3"), ("E", "d3")])
def test_k03_a_press_moves_one_space(press, cell):
    meadow = """
        . . . . .
        . . . . .
        . . P . .
        . . . . .
        . . . . .
    """
    assert after(meadow, f"prince {press}") == cell


@pytest.mark.parametrize("obstacle", "#~-|")
@pytest.mark.parametrize("rules", "BC")
def test_k03_forest_river_and_shortcuts_stop_a_pawn(obstacle, rules):
    assert after(f"W {obstacle} .", "wizard E", rules=rules) == "a1"


def test_k03_the_edge_stops_a_pawn_and_does_not_wrap():
    assert after("P . / . .", "prince NW") == "a1"
    assert after(". . / . P", "prince SE") == "b2"


def test_k03_heroes_walk_on_every_kind_of_space():
    assert after("P = w f b m o 1 2 3 4 .", "prince " + "E" * 11) == "l1"


def test_k03_a_blocked_press_is_no_move():
    assert play(game("P # ."), "prince E").moves == 0


@pytest.mark.parametrize(
    ("diagram", "press", "cell"),
    [
        ("P S .", "prince E", "a1"),
        ("K G .", "knight E", "a1"),
        ("S M .", "princess E", "a1"),
        ("U U u", "unicorn1 E", "a1"),
    ],
)
def test_k04_no_pawn_enters_or_passes_another(diagram, press, cell):
    assert after(diagram, press, rules="C") == cell


def test_k04_a_hero_blocks_a_creature_in_its_own_zone():
    assert after("G g g", "griffin1 E", prince="b1") == "a1"


def test_k04_a_space_is_free_again_once_left():
    assert after("P S .", "princess E, prince E") == "b1"


@pytest.mark.parametrize("outside", ".w=1gu")
def test_k05_a_creature_stays_in_its_zone(outside):
    assert after(f"D d {outside} d", "dragon EEE", rules="C") == "b1"


def test_k05_heroes_walk_on_zones():
    assert after("P g d u", "prince EEE") == "d1"


def test_k05_the_unicorns_share_a_zone():
    assert after("U U u", "unicorn2 E, unicorn1 E") == "b1"


def test_k05_creatures_have_no_abilities():
    assert after("G - g / ~ # # / g # #", "griffin1 ES", rules="C") == "a1"
    assert after("G # #/ # # g", "griffin1 W", rules="C", portals=PORTALS) == "a1"


def test_k06_the_minotaur_goes_to_the_next_bridge_and_no_further():
    assert after("M ~ ~ = ~ =", "minotaur E", rules="C") == "d1"
    assert after("= / ~ / = / M", "minotaur NN", rules="C") == "a1"


def test_k06_the_minotaur_never_leaves_the_bridges():
    river = """
        . . . .
        ~ M ~ ~
        . . . .
    """
    for press in "NSEW":
        assert after(river, f"minotaur {press}", rules="C") == "b2"


def test_k06_a_taken_bridge_is_neither_entered_nor_skipped():
    assert after("M ~ = ~ =", "minotaur E", rules="C", knight="c1") == "a1"


@pytest.mark.parametrize("creature", "GDUM")
def test_k07_the_prince_jumps_one_creature(creature):
    assert after(f"P {creature} . .", "prince E", rules="C") == "c1"
    assert after(f". / . / {creature} / P", "prince N", rules="C") == "a2"


@pytest.mark.parametrize(
    "row", ["P S .", "P G D .", "P G K .", "P G # .", "P G ~ .", "P G - .", "P G", "P # G ."]
)
def test_k07_never_over_a_hero_or_two_creatures_and_only_onto_a_free_space(row):
    assert after(row, "prince E", rules="C") == "a1"


def test_k07_an_empty_zone_is_walked_on():
    assert after("P g G", "prince E", rules="C") == "b1"


def test_k08_the_knight_takes_a_shortcut_end_to_end_and_back():
    assert after("K - - - . .", "knight E", rules="C") == "e1"
    assert after("K - - - . .", "knight EW", rules="C") == "a1"
    assert after("K / | / | / .", "knight S", rules="C") == "a4"


def test_k08_a_shortcut_is_entered_only_along_its_length():
    assert after("# K # / . - . / # . #", "knight S", rules="C") == "b1"
    assert after("# . # / K | . / # . #", "knight E", rules="C") == "a2"


@pytest.mark.parametrize("row", ["K - P .", "K - G .", "K # ."])
def test_k08_the_far_end_must_be_free_and_plain_forest_is_no_shortcut(row):
    assert after(row, "knight E", rules="C") == "a1"


def test_k09_the_wizard_steps_out_of_one_portal_and_in_at_the_other():
    assert after("W # # / # # .", "wizard W", rules="C", portals=PORTALS) == "c2"
    assert after(". # # / # # W", "wizard S", rules="C", portals=PORTALS) == "a1"


def test_k09_only_the_portals_own_direction_works():
    assert after("W # # / # # .", "wizard N", rules="C", portals=PORTALS) == "a1"
    assert after(". W # / # # .", "wizard W", rules="C", portals=PORTALS) == "a1"


def test_k09_each_portal_leads_to_its_own_partner():
    portals = [("a1 west", "c2 south"), ("c1 east", "a1 north")]
    assert after("W # . / # # .", "wizard N", rules="C", portals=portals) == "c1"


@pytest.mark.parametrize("sitter", "KG")
def test_k09_the_other_portal_must_be_free(sitter):
    assert after(f"W # # / # # {sitter}", "wizard W", rules="C", portals=PORTALS) == "a1"


def test_k10_the_princess_swims_bank_to_bank():
    assert after("S ~ . . / # ~ # #", "princess E", rules="C") == "c1"
    assert after(". # / ~ ~ / S #", "princess N", rules="C") == "a1"


@pytest.mark.parametrize("row", ["S ~ # .", "S ~ K .", "S ~ G .", "S ~", "S ~ - ."])
def test_k10_the_far_bank_must_be_a_free_space(row):
    assert after(row, "princess E", rules="C") == "a1"


@pytest.mark.parametrize("river", ["= ~ =", "= ~ .", ". ~ =", ". ~ ~ ."])
def test_k10_never_along_the_river_or_from_a_bridge(river):
    assert after(river, "princess E", rules="C", princess="a1") == "a1"


@pytest.mark.parametrize("rules", "ABCD")
@pytest.mark.parametrize("hero", ["prince", "princess", "wizard", "knight"])
@pytest.mark.parametrize(
    ("owner", "row"),
    [("prince", ". G ."), ("knight", ". - ."), ("wizard", ". # ."), ("princess", ". ~ .")],
    ids=["k07", "k08", "k09", "k10"],
)
def test_an_ability_is_one_heros_and_only_under_c_and_d(owner, row, hero, rules):
    portals = [("a1 north", "c1 north")] if owner == "wizard" else []
    press = f"{hero} {'N' if portals else 'E'}"
    end = after(row, press, rules=rules, portals=portals, **{hero: "a1"})
    assert end == ("c1" if hero == owner and rules in "CD" else "a1")
