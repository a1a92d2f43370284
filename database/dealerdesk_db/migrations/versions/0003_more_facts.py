"""New kinds of record and new fields, which 0002 would refuse as damage. The tables are as they were."""

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    pass
