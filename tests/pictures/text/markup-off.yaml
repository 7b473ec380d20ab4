# Stars, braces and a backslash print as they are.
layers:
  - {text: '**bold** {flag} a\nb', box: [3, 3, 34, 18], size: 11pt, markup: false}
