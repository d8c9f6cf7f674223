title: Flip the bits
kind: turing
points: 10
reference: reference.tm
limits: {steps: 10000}
inputs: {string: "01", length: [1, 12]}
number: 1
generate:
  - {name: short tapes, count: 12}
