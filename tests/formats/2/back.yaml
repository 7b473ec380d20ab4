layers: [{text: "${deckle.version}", box: safe}]
