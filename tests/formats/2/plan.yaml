# What tests/cli/formats.py records. Like every file here, it is never edited.

# Its lock is that of version 0.2, made with --sets all --param orders=7. Version 0.1 had only the set base.
decks:
  deck.yaml: ""

runs:
  - versions deck.yaml --json
  - diff deck.yaml --since 0.1 --json
  - diff deck.yaml --since 1 --sheet --paper letter
  - build deck.yaml --changed --since 0.1
  - preview deck.yaml --changed --since 0.1 --dpi 20
  - preview deck.yaml order/2 --dpi 20
  - build deck.yaml --changed --param motto=Stop --lock --note Another
  - lock deck.yaml --sets town --replace
  - versions deck.yaml --restore 0.1
  - versions deck.yaml --restore 9
  - new named --from cards.csv --as title=Name
