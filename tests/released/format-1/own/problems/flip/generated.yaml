# Written by `grader generate`, which will overwrite it. Your own cases go in tests.yaml.
seed: 1
groups:
  - name: "short tapes"
    weight: 1
    cases:
      - {input: "0", expect: "1"}
      - {input: "1", expect: "0"}
      - {input: "00", expect: "11"}
      - {input: "0000", expect: "1111"}
      - {input: "1101", expect: "0010"}
      - {input: "1000001", expect: "0111110"}
      - {input: "1010111", expect: "0101000"}
      - {input: "00111010", expect: "11000101"}
      - {input: "10000110000", expect: "01111001111"}
      - {input: "000000000000", expect: "111111111111"}
      - {input: "111011110100", expect: "000100001011"}
      - {input: "111111111111", expect: "000000000000"}
