class Stack:
    def __init__(self):
        self.top = None
        self.size = 0

    def __len__(self):
        return self.size

    def push(self, item):
        self.top = (item, self.top)
        self.size += 1

    def pop(self):
        if self.top is None:
            raise IndexError("the stack is empty")
        item, self.top = self.top
        self.size -= 1
        return item
