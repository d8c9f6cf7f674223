groups:
  - name: examples
    visible: true # Students may see these cases.
    cases:
      - {input: "largest([3, 9, 4])", expect: "9"}
      - {input: "largest([5])", expect: "5"}
  - name: negative numbers
    weight: 2 # Twice the points of the examples.
    cases:
      - {input: "largest([-8, -2, -5])"} # The reference supplies the answer.
      - {input: "largest([-1, 1])"}
