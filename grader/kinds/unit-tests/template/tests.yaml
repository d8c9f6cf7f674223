# Optional. A test that no group names is a hidden group of weight 1.
groups:
  - {name: examples, visible: true, tests: ["test_examples.py"]}
  - {name: order, weight: 2, tests: ["test_last_in*"]}
