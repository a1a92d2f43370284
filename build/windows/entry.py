"""What both executables run: DealerDesk, or the sound player that its window starts."""

import sys

if sys.argv[1:4] == ["-P", "-m", "dealerdesk.ui.sound.player"]:
    from dealerdesk.ui.sound import player

    player.main(sys.argv[4:])
else:
    from dealerdesk.cli.main import main

    main()
