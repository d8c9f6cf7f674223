# hint: stops after the first 1
(0, 0, 0, 1, >)
(0, 1, done, 0, >)
