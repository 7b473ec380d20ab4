# Greek, with its accents and final sigma.
layers:
  - {text: "Τράβηξε δύο κάρτες και παίξε ξανά.", box: [3, 3, 34, 18], size: 11pt}
