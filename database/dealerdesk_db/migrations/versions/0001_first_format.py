"""The first format. New files are made from schema.py, so there is nothing older to upgrade."""

revision = "0001"
down_revision = None


def upgrade() -> None:
    pass
