# Each short word, in a text above and a stack below, is as small as the long one beside it.
layers:
  - {text: Owl, box: [3, 3, 12, 8], size: 16pt, min_size: 6pt, same_size: a, background: [{rect: , fill: "#fd8"}]}
  - {text: Nightingale, box: [17, 3, 20, 8], size: 16pt, min_size: 6pt, same_size: a, background: [{rect: , fill: "#fd8"}]}
  - {stack: [{text: Elk, size: 16pt}], box: [3, 13, 12, 8], min_scale: 40%, same_size: b, background: [{rect: , fill: "#fd8"}]}
  - {stack: [{text: Hippopotamus, size: 16pt}], box: [17, 13, 20, 8], min_scale: 40%, same_size: b, background: [{rect: , fill: "#fd8"}]}
