layers:
  - {text: Unreadable, box: safe, size: 3pt}
