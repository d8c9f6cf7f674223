groups:
  - name: examples
    visible: true
    cases:
      - {input: "largest([3, 9, 4])", expect: "9"}
      - {input: "largest([5])", expect: "5"}
  - name: negative numbers
    weight: 2
    cases:
      - {input: "largest([-8, -2, -5])"}
      - {input: "largest([-1, 1])"}
