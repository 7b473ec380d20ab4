# A wolf from the expansion, with one fence.
deck: decks/meadowmight.yaml
card: wool-wolves/figure/one-2
flags: --sets all
