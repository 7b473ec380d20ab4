# What tests/cli/formats.py records. Like every file here, it is never edited.

# Each deck, with the flags of its lock.
decks:
  deck.yaml: ""
  draws/groups.yaml: ""
  draws/sets.yaml: --sets "base,Winter's End"
  draws/kept.yaml: "--seed 9 --param 'rows=[{level: true}, {level: [a, b]}, {level: 1}, {level: Élan}, {level: 2.5}]'"
  data/data.yaml: ""
  layers/full.yaml: ""
  layers/low.yaml: --ink low

# Run in order, in a copy of this folder. The exit status is recorded, with the files that appear and the keys of any JSON.
runs:
  - --version
  - --help
  - -h
  - build -h
  - build commands/small.yaml
  - build layers/low.yaml -o rules.pdf --layout fold --marks none --paper a4-letter
  - build commands/small.yaml --sets all --seed 2 --param count=3 --fresh --output a.pdf --paper a3 --margin 6 --bleed 2mm --layout duplex --flip short --back-offset 1,-1 --marks lines --ink low --only 'base/*' --strict
  - build commands/small.yaml -o b.pdf --layout single --flip long --marks crop --ink full --paper legal
  - build commands/small.yaml -o c.pdf --layout fronts --marks cross --paper 200x250mm
  - preview commands/small.yaml --dpi 20
  - preview commands/small.yaml base/ware/1 --dpi 20 --back --guides
  - preview commands/small.yaml 1 --dpi 20 -o a.png
  - preview commands/small.yaml --sets all --seed 2 --param count=3 --fresh --output b.png --dpi 20 --only 'base/*' --ink low
  - cards commands/small
  - cards commands/small.yaml --sets all --seed 2 --param count=3 --fresh --only 'base/*,extra/*' --json
  - cards commands/small.yaml --csv
  - cards pyrrameds
  - cards meadowmight
  - cards skirmish
  - check commands/small.yaml --sets all --seed 2 --param count=3 --fresh --strict --ink low
  - check commands/pyrrameds.yaml
  - check commands/warned.yaml
  - stats commands/small.yaml
  - stats commands/small.yaml --json
  - stats commands/small.yaml --sets all --seed 2 --param count=3 --fresh --field needs --field rare --by cost --only 'base/*' --json
  - diff commands/warned.yaml
  - lock commands/small.yaml
  - diff commands/small.yaml
  - build commands/small.yaml --changed -o none.pdf
  - build commands/small.yaml --changed --param count=3 -o changed.pdf
  - diff commands/small.yaml --sets all --seed 2 --param count=3 --fresh --json
  - diff commands/small.yaml --param count=1 --json
  - lock commands/small.yaml --sets all --seed 2 --param count=3 --fresh --ink low
  - simulate commands/pyrrameds.yaml --json
  - simulate commands/meadowmight.yaml --json
  - simulate commands/pyrrameds.yaml --sets base --seed 2 --param patients=15 --fresh --games 5 --players 2 --bot random --rule swap=reveal --rule lone_support=either --rule fair_deal=true --rule patient_numbers=true
  - simulate commands/meadowmight.yaml --games 1 --bot greedy --rule scoring=once --show table.png
  - search commands/pyrrameds.yaml --seeds 1..2,5 --top 1 --games 10 --players 2 --rule swap=free --bot random
  - search commands/pyrrameds.yaml --sets base --seed 2 --fresh --vary patients=14..15 --games 10
  - search commands/small.yaml --param count=3 --seeds 1
  - export commands/small.yaml --to png --dpi 20
  - export commands/small.yaml --sets all --seed 2 --param count=3 --fresh --to png --output cards --dpi 20 --bleed 3 --only 'base/*' --strict --ink low
  - export commands/small.yaml --sets all --to tts --dpi 20 --url-base https://example.org/cards/ -o table
  - export commands/small.yaml --to thegamecrafter --only base/ware/1
  - export commands/small.yaml --to makeplayingcards --only base/ware/1
  - calibrate
  - calibrate -o d.pdf
  - calibrate --output e.pdf --paper letter --flip short --back-offset 1,2
  - new fresh
  - new sheet --from data/comma.csv
  - new copy --like skirmish
  - cards fresh
  - cards sheet
  - schema deck
  - schema template
  - new fresh --from data/comma.csv
  - cards missing.yaml
  - cards commands/misspelt.yaml
  - check commands/small.yaml --param count=9
  - build commands/small.yaml --param count=9
  - check commands/warned.yaml --strict
  - build commands/warned.yaml --strict
  - export commands/warned.yaml --to png --strict
  - preview commands/small.yaml base/ware/99
  - cards commands/small.yaml --only 'no/*'
  - simulate commands/small.yaml
  - search commands/small.yaml --param count=9 --seeds 1
  - export commands/small.yaml --sets extra --to thegamecrafter
  - no-such-command
  - build
  - build commands/small.yaml --no-such-flag
  - cards commands/small.yaml --sets no-such-set
  - cards commands/small.yaml --param no_such_param=1
  - cards commands/small.yaml --seed x
  - build commands/small.yaml --layout no-such-layout
  - export commands/small.yaml
  - export commands/small.yaml --to no-such-target
  - simulate commands/pyrrameds.yaml --players 0
  - serve commands/small.yaml --port x
  - schema no-such-schema
