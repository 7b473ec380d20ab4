front: tiny-text.yaml
groups: {a: {count: 1}}
