title: Largest number
kind: function
points: 10
# Students write it in Java, Python, C or C++.
functions:
  - int largest(int[] numbers)
# A right solution, in any of those. It supplies the expected answers.
reference: reference.py
limits: {time: 1s, memory: 256MiB}
# From this, `grader generate` writes more cases and counterexamples are made small.
inputs: ["largest([", {list: {int: [-99, 99]}, length: [1, 20], separator: ","}, "])"]
# The groups that it writes. Without this line it chooses three, with up to 2,000 cases.
generate: [{name: any list, count: 100}]
# `grader verify` makes small mistakes in solutions/accepted/, and sees that the cases catch them.
mutate: true
