groups:
  - name: examples
    visible: true # Students may see these cases.
    cases:
      - name: a deposit adds to the balance
        code: |
          account = Account(10)
          account.deposit(5)
          print(account.balance())
        expect: "15"
      - code: Account(10).withdraw(11)
        expect: {throws: ValueError}
  - name: edges
    cases:
      - code: | # The reference supplies the answer.
          account = Account(10)
          account.withdraw(10)
          print(account.balance())
      - code: |
          first, second = Account(1), Account(2)
          first.deposit(10)
          print(first.balance(), second.balance())
