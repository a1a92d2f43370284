"""What both executables run."""

from dealerdesk.cli.main import main

main()
