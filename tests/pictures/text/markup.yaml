# Bold, italic and both; then stars, braces and signs that print as they are.
layers:
  - {text: '**bold** *italic* ***both***\n\*a\* \{b\} 2*3 <&>', box: [3, 3, 34, 18], size: 11pt}
