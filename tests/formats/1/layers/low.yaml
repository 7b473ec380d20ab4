name: Every layer
front: $look.yaml
back: back.yaml
rules: rules.yaml
fonts: [/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf]
icons: {coin: alpha.png, étoile: star.svg}
print: {paper: letter, margin: 4, bleed: 1mm, layout: duplex, flip: short, back_offset: [1.5, -0.5], marks: cross, ink: low}
groups:
  layer:
    each: {look: [shapes, text, arranged, scattered, common]}
    fields: {cost: +1}
  image:
    each: {art: [star.svg, bounds.svg, inches.svg, alpha.png, palette.png, deep.png, photo.jpg, cmyk.jpg, turned.jpg]}
    fields: {look: images}
