front: front.yaml
size: mini-us
params: {patients: 16}
groups:
  medicine: {each: {kind: [red, blue, green]}, copies: 6}
  patient: {count: $patients, fields: {needs: {pick: [red, blue, green], take: 2}}}
fields:
  num: {deal: 1..10}
playtest:
  game: pyrrameds
  players: 3
  games: 100
  bot: random
  rules: {lone_support: higher, patient_numbers: false, fair_deal: false, swap: free}
checks:
  - {name: games finish, star: 1, expect: "${sim.stuck_rate < 0.5}"}
