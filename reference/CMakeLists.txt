add_library(grader_reference STATIC
  builtin.cpp
  deck.cpp
  puzzle.cpp
  words.cpp

  baro.cpp
  black_jack.cpp
  dadi.cpp
  dice_421.cpp
  dice_notation.cpp
  mastermind.cpp
  morra_cinese.cpp
  pari_e_dispari.cpp
  scopa.cpp
  sette_e_mezzo.cpp
  super_alan_bros.cpp
  testa_o_croce.cpp
  tris.cpp)
target_link_libraries(grader_reference PUBLIC grader_problems PRIVATE fmt::fmt)
if(GRADER_SANITIZE)
  # Its tests go through many inputs, which repays the optimiser.
  target_compile_options(grader_reference PRIVATE -O1)
endif()
