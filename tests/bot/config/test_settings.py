"""`.env` as people really save it."""

from pathlib import Path

import pytest

from bot.config.settings import Settings, WebSettings, load, oddities
from bot.config.setup_error import SetupError
from tests.support import ROOT

PLAIN = "DISCORD_TOKEN=abc.DEF-1_2\nDATABASE_URL=sqlite:///données.db\n"
EXPECTED = Settings("abc.DEF-1_2", Path("données.db"))


@pytest.fixture
def read(tmp_path):
    def read(content, **environment):
        file = tmp_path / ".env"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load(file, environment)

    return read


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        PLAIN.rstrip(),
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r"),
        *(PLAIN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "cp1252")),
        "# mine\n\nexport DISCORD_TOKEN = 'abc.DEF-1_2'  \nDATABASE_URL=\"sqlite:///données.db\"",
        PLAIN.replace("=abc", "=Bot abc"),
        PLAIN.replace("DISCORD_TOKEN", "discord_token"),
        PLAIN.replace("\n", "\u00a0\n"),
    ],
)
def test_every_way_of_saving_gives_the_same_settings(read, content):
    assert read(content) == EXPECTED


def test_a_short_text_in_utf_8_is_not_taken_for_another_encoding(read):
    assert read("DISCORD_TOKEN=abc\nDATABASE_URL=sqlite:///ü€.db").database == Path("ü€.db")


def test_the_environment_wins_unless_it_is_blank(read):
    assert read(PLAIN, DISCORD_TOKEN="other", DATABASE_URL="") == Settings(
        "other", EXPECTED.database
    )


def test_the_most_tables_can_be_set(read):
    assert read(PLAIN + "MAX_TABLES=50").most_tables == 50


@pytest.mark.parametrize(
    ("lines", "web"),
    [
        ("", None),
        ("WEB_PORT=\nWEB_HOST=0.0.0.0", None),
        ("WEB_PORT=8080", WebSettings(8080, "127.0.0.1")),
        ("WEB_PORT=80\nWEB_HOST=[::1]", WebSettings(80, "::1")),
        ("WEB_PORT=80\nWEB_HOST=localhost", WebSettings(80, "localhost")),
        ("WEB_PORT=80\nWEB_URL=https://a.test:1/b/", WebSettings(80, url="https://a.test:1/b")),
    ],
)
def test_the_web_server_is_off_without_a_port_and_on_loopback_unless_told(read, lines, web):
    assert read(PLAIN + lines).web == web


def test_the_database_has_a_default_and_the_token_is_never_printed(read):
    settings = read("DISCORD_TOKEN=secret")

    assert settings.database == Path("mazehost.db")
    assert "secret" not in repr(settings)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "DISCORD_TOKEN is not set"),
        ((ROOT / ".env.example").read_text(), "DISCORD_TOKEN is not set"),
        ("DISCORD_TOKEN=“secret”", "character that no token has"),
        ("# mine\n\nDISCORD_TOKEN: secret", "Line 3 "),
        ("secret", "Line 1 "),
        ("DISCORD_TOKEN=secret\nDISCORD_TOKEN=", "sets it twice"),
        ("DISCORD_TOKEN=DISCORD_TOKEN=secret", "goes on with DISCORD_TOKEN="),
        ("DATABASE_URL=sqlite:///x.dbDISCORD_TOKEN=secret", "goes on with DISCORD_TOKEN="),
        ("LOG_LEVEL=infoDATABASE_URL=postgres://me:secret@db/x", "goes on with DATABASE_URL="),
        (r'DATABASE_URL="sqlite:///C:\new\bot.db"', "leave the quotes out"),
        ('DISCORD_TOKEN=secret\nDATABASE_URL="sqlite:///x.db', "Line 2 "),
        ("DISCORD_TOKEN=secret\nDATABASE_URL=mysql://me:secret@db/x", "must name a SQLite file"),
        ("DISCORD_TOKEN=secret\nDATABASE_URL=sqlite:///:memory:", "must name a SQLite file"),
        ("DISCORD_TOKEN=secret\nMAX_TABLES=1,000", "MAX_TABLES must be a whole number"),
        *(
            (f"DISCORD_TOKEN=secret\nWEB_PORT={port}", "WEB_PORT must be a whole number")
            for port in ("0", "65536", "-1", "http", "80.5")
        ),
        *(
            (f"DISCORD_TOKEN=secret\nWEB_PORT=80\nWEB_HOST={host}", "WEB_HOST must be")
            for host in ("http://a.test", "a.test:80", "8080", "1.2.3.999")
        ),
        *(
            (f"DISCORD_TOKEN=secret\nWEB_PORT=80\nWEB_URL={url}", "WEB_URL must be")
            for url in (
                "a.test",
                "http://me:secret@a.test",
                "http://a.test?b",
                "http://a:b",
                "http://[",
            )
        ),
        pytest.param("#" * 70_000, "over 64 kB", id="huge"),
    ],
)
def test_a_fault_is_named_without_the_secret(read, content, cause):
    with pytest.raises(SetupError, match=cause) as raised:
        read(content)

    assert "secret" not in str(raised.value)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        (".env.txt", PLAIN, "It is in .env.txt, which is not read. Rename that to .env"),
        (".env.rtf", r"{\rtf1", "a file named .env.rtf here. Rename it to .env"),
        (".env.example", PLAIN, "It is in .env.example, which is not read"),
        (".env.example", "DISCORD_TOKEN=", "(?s)There is no .env in .* Reset Token"),
        (".env", "$env:DISCORD_TOKEN=abc", "ENV:DISCORD_TOKEN is set"),
        (".env", "BOT_TOKEN=abc", "BOT_TOKEN is set"),
        (".env", "DISCORD_TOKN=abc", "DISCORD_TOKN is set"),
    ],
)
def test_a_token_in_the_wrong_place_is_pointed_out(tmp_path, name, content, cause):
    (tmp_path / name).write_text(content, encoding="utf-8")

    with pytest.raises(SetupError, match=cause):
        load(tmp_path / ".env", {})


def test_a_token_saved_beside_the_copied_example_is_pointed_out(read, tmp_path):
    (tmp_path / ".env.txt").write_text(PLAIN, encoding="utf-8")

    with pytest.raises(SetupError, match=r"It is in \.env\.txt"):
        read("DISCORD_TOKEN=")


def test_a_virtual_environment_named_env_is_pointed_out(tmp_path):
    (tmp_path / ".env").mkdir()

    with pytest.raises(SetupError, match="is a folder"):
        load(tmp_path / ".env", {})


@pytest.mark.parametrize(("first", "remarks"), [("new", 1), ("", 0), ("old", 0)])
def test_a_value_that_a_later_line_overrides_is_remarked_on(read, tmp_path, first, remarks):
    assert read(f"DISCORD_TOKEN={first}\nDISCORD_TOKEN=old").token == "old"

    assert ["more than once" in each for each in oddities(tmp_path / ".env", {})] == [
        True
    ] * remarks


@pytest.mark.parametrize(("value", "days"), [("", 90), ("7", 7), ("Forever", None)])
def test_how_long_games_are_kept(read, value, days):
    assert read(f"{PLAIN}KEEP_GAMES_DAYS={value}").keep_days == days


@pytest.mark.parametrize("value", ["0", "-1", "never", "30 days"])
def test_a_period_that_could_mean_two_things_is_refused(read, value):
    with pytest.raises(SetupError, match="KEEP_GAMES_DAYS must be"):
        read(f"{PLAIN}KEEP_GAMES_DAYS={value}")


def test_a_misspelt_name_beside_the_real_one_or_a_strange_level_stops_nothing(read, tmp_path):
    settings = read(f"{PLAIN}DATABSE_URL=sqlite:///x.db\nEDITOR=vi\nLOG_LEVEL=debug")

    assert settings == EXPECTED
    misspelt, level = oddities(tmp_path / ".env", {})
    assert misspelt.endswith("sets DATABSE_URL, which is not a setting. Is it DATABASE_URL?")
    assert level == "LOG_LEVEL is not info, warning or error, so info is used."


@pytest.mark.parametrize(
    ("name", "meant"), [("KEEP_GAME_DAYS", "KEEP_GAMES_DAYS"), ("DATABASE_URI", "DATABASE_URL")]
)
def test_a_near_miss_stops_the_start_when_the_real_name_is_unset(read, name, meant):
    with pytest.raises(SetupError, match=rf"\.env sets {name}, .* {meant} is not set"):
        read(f"DISCORD_TOKEN=a\n{name}=secret")
    with pytest.raises(SetupError, match=f"environment sets {name}") as raised:
        read("DISCORD_TOKEN=a", **{name: "secret"})

    assert "secret" not in str(raised.value)


def test_other_programs_variables_are_no_near_misses(read):
    others = dict.fromkeys(("DATABASE_USER", "WEB_CONCURRENCY", "LOGLEVEL", "PORT", "HOST"), "1")

    assert read("DISCORD_TOKEN=a", **others) == Settings("a", Path("mazehost.db"))


def test_names_that_only_build_the_databases_address_are_no_near_misses(read):
    lines = "DISCORD_TOKEN=a\nDB_HOST=db\nDB_PORT=1\nme=x\n"

    found = read(lines + "DATABASE_URL=postgres://${me}@${DB_HOST}:${DB_PORT}/y")

    assert str(found.database) == "postgres://x@db:1/y"
    with pytest.raises(SetupError, match=r"sets DB_URL, .* DATABASE_URL is not set"):
        read("DISCORD_TOKEN=a\nDB_URL=sqlite:///x.db")


def test_quotes_that_docker_passes_on_are_taken_off(read):
    given = {"DISCORD_TOKEN": "'abc.DEF-1_2'", "DATABASE_URL": '"sqlite:///données.db"'}

    assert read("", **given, WEB_PORT='""') == EXPECTED


def test_a_name_in_braces_is_filled_in_or_else_named_as_the_fault(read):
    lines = (
        "DISCORD_TOKEN=a\nFILE=x.db\nDATABASE_URL=sqlite:///${DATA}/${FILE}\nWEB_PORT=${PORT:-80}"
    )

    found = read(lines, DATA="/srv")

    assert (found.database, found.web.port) == (Path("/srv/x.db"), 80)
    with pytest.raises(SetupError, match=r"DATABASE_URL has a \$\{NAME\} that is set neither"):
        read(lines)
    with pytest.raises(SetupError, match=r"DATABASE_URL holds a \$\{NAME\} that nothing"):
        read("DISCORD_TOKEN=a", DATABASE_URL="postgres://${USER}@db/x")


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("A=b" + " " * 63_000 + "c", "Line 3 .* over 200 spaces"),
        ("A=b\n" * 500, "over 500 settings"),
        ("A=b\nC=" + "${A}" * 21, "C has over 20 of"),
        ("A=" + "b" * 4_000 + "\nA=" + "${A}" * 20, "A is over 64 kB once it is filled in"),
    ],
    ids=["spaces", "settings", "references", "growth"],
)
def test_what_would_make_it_slow_is_refused(read, more, cause):
    with pytest.raises(SetupError, match=cause):
        read(PLAIN + more)
