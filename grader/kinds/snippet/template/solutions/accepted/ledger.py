class Account:
    def __init__(self, opening):
        self.moves = [opening]

    def balance(self):
        return sum(self.moves)

    def deposit(self, amount):
        self.moves.append(amount)

    def withdraw(self, amount):
        if self.balance() - amount < 0:
            raise ValueError(amount)
        self.moves.append(-amount)
