from dealerdesk.cli.main import main

main()
