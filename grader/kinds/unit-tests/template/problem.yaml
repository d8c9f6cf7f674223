title: Stack
kind: unit-tests
points: 10
# A right solution: a file or a folder. The cases are the tests in tests/ that it passes.
# They may use JUnit 4 or 5, pytest, unittest or GoogleTest.
reference: solution/
