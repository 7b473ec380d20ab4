groups: {a: {cuont: 1}}
