from bunco_cli import main

main(prog_name="bunco")
