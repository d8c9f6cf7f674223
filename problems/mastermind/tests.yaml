groups:
  - name: contaStrike examples
    visible: true
    weight: 0.5
    cases:
      - {input: "contaStrike([1,2,4,4],[1,1,1,1])", expect: "1"}
      - {input: "contaStrike([1,2,4,4],[3,3,3,3])", expect: "0"}
      - {input: "contaStrike([1,2,4,4],[2,1,3,3])", expect: "0"}
      - {input: "contaStrike([1,2,4,4],[4,4,3,3])", expect: "0"}
      - {input: "contaStrike([1,2,4,4],[4,3,4,3])", expect: "1"}
      - {input: "contaStrike([1,2,4,4],[4,4,4,3])", expect: "1"}
      - {input: "contaStrike([1,2,4,4],[1,2,3,4])", expect: "3"}
      - {input: "contaStrike([1,2,4,4],[1,2,4,3])", expect: "3"}
      - {input: "contaStrike([1,2,4,4],[1,2,4,4])", expect: "4"}
  - name: contaBall examples
    visible: true
    weight: 1
    cases:
      - {input: "contaBall([1,2,4,4],[1,1,1,1])", expect: "0"}
      - {input: "contaBall([1,2,4,4],[3,3,3,3])", expect: "0"}
      - {input: "contaBall([1,2,4,4],[2,1,3,3])", expect: "2"}
      - {input: "contaBall([1,2,4,4],[4,4,3,3])", expect: "2"}
      - {input: "contaBall([1,2,4,4],[4,3,4,3])", expect: "1"}
      - {input: "contaBall([1,2,4,4],[4,4,4,3])", expect: "1"}
      - {input: "contaBall([1,2,4,4],[1,2,3,4])", expect: "0"}
      - {input: "contaBall([1,2,4,4],[1,2,4,3])", expect: "0"}
      - {input: "contaBall([1,2,4,4],[1,2,4,4])", expect: "0"}
  # The points for six digits are in the hidden groups.
  - name: six-digit examples
    visible: true
    weight: 0
    cases:
      - {input: "contaStrike([1,2,4,4,0,7],[4,2,0,9,4,7])", expect: "2"}
      - {input: "contaBall([1,2,4,4,0,7],[4,2,0,9,4,7])", expect: "3"}
