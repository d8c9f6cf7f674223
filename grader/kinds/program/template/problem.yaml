title: Sum of two numbers
kind: program
points: 10
# A right solution, in any language. It supplies the expected answers.
reference: reference.py
limits: {time: 1s, memory: 256MiB}
# From this, `grader generate` writes more cases and counterexamples are made small.
inputs: [{int: [-1000, 1000]}, " ", {int: [-1000, 1000]}]
# `grader verify` makes small mistakes in solutions/accepted/, and sees that the cases catch them.
mutate: true
