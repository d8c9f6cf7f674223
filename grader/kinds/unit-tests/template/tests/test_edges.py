import pytest

from stack import Stack


def test_last_in_is_first_out():
    stack = Stack()
    for item in "abc":
        stack.push(item)
    assert [stack.pop() for _ in range(3)] == ["c", "b", "a"]


def test_an_empty_stack_cannot_pop():
    with pytest.raises(IndexError):
        Stack().pop()
