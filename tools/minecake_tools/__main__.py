from minecake_tools.cli import main

main()
