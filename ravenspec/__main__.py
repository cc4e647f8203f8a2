from ravenspec.cli import main

main()
