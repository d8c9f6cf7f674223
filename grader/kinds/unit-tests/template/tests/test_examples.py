from stack import Stack


def test_push_adds_an_item():
    stack = Stack()
    stack.push("a")
    assert len(stack) == 1


def test_pop_returns_it():
    stack = Stack()
    stack.push("a")
    assert stack.pop() == "a"
