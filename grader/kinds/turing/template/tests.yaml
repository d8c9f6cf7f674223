groups:
  - name: examples
    visible: true # Students may see these cases.
    cases:
      - {input: "001", expect: "110"}
      - {input: "1", expect: "0"}
  - name: longer tapes
    weight: 2 # Twice the points of the examples.
    cases:
      - {input: "110100"} # The reference supplies the answer.
      - {input: "000000000000"}
