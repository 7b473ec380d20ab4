version: "0.2"
front: front.yaml
back: back.yaml
fonts: [blocks.ttf]
rules: rules.md
box: {side: back.yaml}
languages: {de: }
allow: [untranslated]
params: {orders: 6, motto: Go}
sets:
  base:
    groups:
      order:
        count: $orders
        fields:
          name: Order
          needs: {pick: [log, ore, fish], take: 2}
          cost: {deal: 1..3}
          price: ${cost * 10}
  town:
    optional: true
    groups:
      house:
        from: cards.csv
        decimal: comma
        skip: [units, total]
        fields: {needs: '${split("a, b")}', price: '${gold + 0}'}
edits:
  order/3: {cost: 8}
  base/order/4: drop
