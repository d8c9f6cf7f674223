groups:
  - name: examples
    visible: true # Students may see these cases.
    cases:
      - {input: "1 2", expect: "3"}
      - {input: "20 22", expect: "42"}
  - name: negative numbers
    weight: 2 # Twice the points of the examples.
    cases:
      - {input: "7 -7"} # The reference supplies the answer.
      - {input: "-1000 -1000"}
