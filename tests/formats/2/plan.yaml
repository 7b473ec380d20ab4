# What tests/cli/formats.py records. Like every file here, it is never edited.

# Its lock is that of version 0.2, made with --sets all --param orders=7. Version 0.1 had only the set base.
decks:
  game.yaml: ""

runs:
  - versions game.yaml --json
  - diff game.yaml --since 0.1 --json
  - diff game.yaml --since 1 --sheet --paper letter
  - build game.yaml --changed --since 0.1
  - preview game.yaml --changed --since 0.1 --dpi 20
  - preview game.yaml order/2 --dpi 20
  - build game.yaml --changed --param motto=Stop --lock --note Another
  - lock game.yaml --sets town --replace
  - versions game.yaml --restore 0.1
  - versions game.yaml --restore 9
  - new named --from cards.csv --as title=Name
