from rulechunk.cli import main

main()
