"""The ways in which the database lets a running bot down."""

from sqlalchemy.exc import SQLAlchemyError

PATIENCE_SECONDS = 1.5
"""Seconds within which a write is either stored or refused."""


class NotStored(Exception):
    """The database did not take a write, and nothing changed."""


class Unavailable(NotStored, SQLAlchemyError):
    """The database is away, busy or full. The same read or write may well work later."""


def root(error: BaseException) -> BaseException:
    """The driver's own error, which unlike SQLAlchemy's quotes no statement and no values."""
    while "sqlalchemy" in type(error).__module__ and error.__cause__:
        error = error.__cause__
    return error


def reason(error: BaseException) -> str:
    return str(root(error)).partition("\n")[0] or type(root(error)).__name__
