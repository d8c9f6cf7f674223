title: Sum of two numbers
kind: program
points: 10
reference: reference.py
limits: {time: 1s, memory: 256MiB}
inputs: [{int: [-1000, 1000]}, " ", {int: [-1000, 1000]}]
aliases: [somma]
rank: bytes
generate:
  - {name: large, weight: 3, count: 8, inputs: [{int: [900, 1000]}, " ", {int: [900, 1000]}]}
