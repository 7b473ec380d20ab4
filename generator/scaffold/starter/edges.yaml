  # A column or a draw called edges, with a word for each, colours them clockwise from the top.
  - name: Edges
    when: ${#Edges > 0}
    let:
      Terrain: {water: "#6db3d6", river: "#6db3d6", forest: "#4f8f58", field: "#e6c860", meadow: "#a9cc6b",
                mountain: "#a39b92", desert: "#e9c48f", town: "#d08a6c", city: "#c97b7b", grass: "#8cc269",
                wood: "#5f9a55", sea: "#5a9bd0", lake: "#86c5e0", hill: "#c4a273", sand: "#f0dca8", road: "#d9d2c3"}
      Others: ["#b99bd1", "#7cc4b4", "#e39aa8", "#8fa3d9", "#c9b48a", "#e8a662", "#b5bd7a"]
    group:
      - for: {Run: '${runs(Edges)}'}
        let: {Word: '${("" .. Run.value):lower()}'}
        sector: ['${Run.first}', '${Run.length}']
        bend: 1
        fill: '${Inked and (Terrain[Word] or Others[sum({Word:byte(1, -1)}) % #Others + 1])}'
        stroke: ${Inked and "#fffaf0" or Accent}
      - {for: {Side: $Edges}, edge: $Side_index, text: $Side, box: [28%, 3.2, 44%, 3], size: 7pt, min_size: 4pt,
         color: black, align: center}
