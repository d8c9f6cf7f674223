title: Largest number
kind: function
points: 10
functions:
  - int largest(int[] numbers)
reference: reference.py
limits: {time: 1s, memory: 256MiB}
inputs: ["largest([", {list: {int: [-99, 99]}, length: [1, 20], separator: ","}, "])"]
class: Largest
generate:
  - {name: any, weight: 4, count: 12}
