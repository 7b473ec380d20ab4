# A white peak on black: a block, then only the peak, then all but the peak. Likewise as icons in text.
deck: {icons: {peak: art/on-black.svg}}
layers:
  - {image: art/on-black.svg, box: [2, 2, 11, 11], tint: "#e70", tint_by: opacity}
  - {image: art/on-black.svg, box: [14.5, 2, 11, 11], tint: "#2a6", tint_by: lightness}
  - {image: art/on-black.svg, box: [27, 2, 11, 11], tint: "#17d", tint_by: darkness}
  - {text: "1{peak}", box: [3, 15, 11, 7], size: 14pt, tint: "#e70", tint_by: opacity}
  - {text: "2{peak}", box: [15, 15, 11, 7], size: 14pt, tint: "#2a6", tint_by: lightness}
  - {text: "3{peak}", box: [28, 15, 11, 7], size: 14pt, tint: "#17d", tint_by: darkness}
