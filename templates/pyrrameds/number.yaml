# The card's number, or "?". Takes `size`, in points.
let:
  ink: ${deckle.ink == "low" and "black" or "#43281c"}
layers:
  - text: ${num_wildcard and "?" or num}
    font: Averia Serif GWF Bold
    size: ${size}pt
    color: $ink
    align: center
    valign: middle
  # The line under a 6 or a 9 tells them apart upside down.
  - rect: [30%, 91%, 40%, 5%]
    when: ${not num_wildcard and (num == 6 or num == 9)}
    radius: 50%
    fill: $ink
