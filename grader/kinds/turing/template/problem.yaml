title: Flip the bits
kind: turing
points: 10
# A right machine. It supplies the expected tapes.
reference: reference.tm
limits: {steps: 10000}
# From this, `grader generate` writes more cases and counterexamples are made small.
inputs: {string: "01", length: [1, 12]}
