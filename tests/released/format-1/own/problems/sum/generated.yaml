# Written by `grader generate`, which will overwrite it. Your own cases go in tests.yaml.
seed: 1
groups:
  - name: "large"
    weight: 3
    cases:
      - {input: "900 900", expect: "1800"}
      - {input: "900 901", expect: "1801"}
      - {input: "900 958", expect: "1858"}
      - {input: "911 905", expect: "1816"}
      - {input: "956 991", expect: "1947"}
      - {input: "986 997", expect: "1983"}
      - {input: "900 1000", expect: "1900"}
      - {input: "1000 1000", expect: "2000"}
