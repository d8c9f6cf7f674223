groups:
  - name: examples
    visible: true
    cases:
      - {input: "001", expect: "110"}
      - {input: "1", expect: "0"}
  - name: longer tapes
    weight: 2
    cases:
      - {input: "110100"}
      - {input: "000000000000"}
