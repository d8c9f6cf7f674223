groups:
  - name: examples
    visible: true
    cases:
      - {input: "1 2", expect: "3"}
      - {input: "20 22", expect: "42"}
  - name: negative numbers
    weight: 2
    cases:
      - {input: "7 -7"}
      - {input: "-1000 -1000"}
