# (state, symbol read, next state, symbol written, move)
(0, 0, 0, 1, >)
(0, 1, 0, 0, >)
