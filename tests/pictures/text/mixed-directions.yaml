# A number and a Latin word in a Hebrew line, and a Hebrew word in an English one.
layers:
  - text: |-
      קח 12 קלפי Gold
      Say שלום twice
    box: [3, 3, 34, 18]
    font: DejaVu Sans
    size: 11pt
