"""New kinds of record and new fields, which 0001 would refuse as damage. The tables are as they were."""

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    pass
