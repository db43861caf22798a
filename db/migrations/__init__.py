"""Alembic migrations. They are numbered, and the store applies them when it opens."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection


def configuration(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config


def upgrade(connection: Connection, schema: str = "head") -> None:
    command.upgrade(configuration(connection), schema)
