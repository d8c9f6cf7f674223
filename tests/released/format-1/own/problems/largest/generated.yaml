# Written by `grader generate`, which will overwrite it. Your own cases go in tests.yaml.
seed: 1
groups:
  - name: "any"
    weight: 4
    cases:
      - {input: "largest([0])", expect: "0"}
      - {input: "largest([1])", expect: "1"}
      - {input: "largest([2])", expect: "2"}
      - {input: "largest([99])", expect: "99"}
      - {input: "largest([-99])", expect: "-99"}
      - {input: "largest([26,-2])", expect: "26"}
      - {input: "largest([99,0,-6,58,22,-17,-6])", expect: "99"}
      - {input: "largest([-2,1,5,48,2,3,-99,0,56,99,-36,0,0,7,0])", expect: "99"}
      - {input: "largest([0,0,0,98,-52,0,41,53,0,-79,21,-40,65,1,2,-31,65])", expect: "98"}
      - {input: "largest([-5,81,-71,-77,23,91,-63,9,91,99,74,79,15,56,0,0,0,-6,-1,-98])", expect: "99"}
      - {input: "largest([99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99,99])", expect: "99"}
      - {input: "largest([51,-97,0,49,-98,31,47,-60,-31,65,-48,-77,-16,37,-20,-15,82,-24,21,-32])", expect: "82"}
