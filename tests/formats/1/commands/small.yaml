front: front.yaml
params: {count: 2}
sets:
  base:
    groups:
      ware:
        count: $count
        back: front.yaml
        fields:
          name: Ware
          needs: {pick: [a, b], take: 2, penalty: {b: 1}}
          cost: {deal: [1, 2]}
          rare: {mark: 1}
      token: {count: 1}
  extra:
    optional: true
    groups:
      coin: {count: 1, size: square, shape: round}
checks:
  - {name: not too many, expect: "${count < 9}"}
