// Calls a student's function with the rolls: see ../callers.hpp. C cannot be asked what a function
// takes, so each layout of the list, and each order of it and its length, is a call of its own.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MARK "\x1e"

enum { MostRolls = 56, Dice = 3 };
enum Layout { Ints, StringPointers, StringRows, DiceRows, DicePointers, Text };

extern void* graderFunctions[];

// Each has room for a zero after its last roll.
static char text[(MostRolls + 1) * (Dice + 1)];
static int ints[MostRolls + 1];
static char stringRows[MostRolls + 1][Dice + 1];
static char* stringPointers[MostRolls + 1];
static int diceRows[MostRolls + 1][Dice];
static int* dicePointers[MostRolls + 1];

static size_t layOut(void) {
  const size_t count = (strlen(text) + 1) / (Dice + 1);
  for (size_t roll = 0; roll < count; ++roll) {
    for (size_t die = 0; die < Dice; ++die) {
      stringRows[roll][die] = text[(roll * (Dice + 1)) + die];
      diceRows[roll][die] = stringRows[roll][die] - '0';
      ints[roll] = (10 * ints[roll]) + diceRows[roll][die];
    }
    stringPointers[roll] = stringRows[roll];
    dicePointers[roll] = diceRows[roll];
  }
  return count;
}

static void print(enum Layout layout, void* list, size_t count) {
  if (layout == Text) {
    printf("%s", (char*)list);
    return;
  }
  for (size_t roll = 0; roll < count; ++roll) {
    if (layout == Ints) {
      printf("%d ", ((int*)list)[roll]);
    } else if (layout == StringPointers || layout == StringRows) {
      printf("%s ",
             layout == StringRows ? (char*)list + (roll * (Dice + 1)) : ((char**)list)[roll]);
    } else {
      const int* dice = layout == DiceRows ? (int*)list + (roll * Dice) : ((int**)list)[roll];
      printf("%d%d%d ", dice[0], dice[1], dice[2]);
    }
  }
}

int main(void) {
  char request[32];
  if (!fgets(request, sizeof request, stdin) || !fgets(text, sizeof text, stdin)) {
    return 1;
  }
  text[strcspn(text, "\n")] = 0;
  const size_t count = layOut();

  // Strings and lists come in two layouts, and so in twice the variants.
  size_t call = strtoul(request, NULL, 10);
  enum Layout layout = strstr(request, "ints") ? Ints : Text;
  if (strstr(request, "strings") || strstr(request, "lists")) {
    layout = (strstr(request, "strings") ? StringPointers : DiceRows) + (call % 2);
    call /= 2;
  }
  const int lengthIsFirst = call % 2 == 1;
  const int returnsList = call / 2 % 2 == 1;
  void* (*function)(size_t, size_t) = graderFunctions[call / 4];
  if (!function) {
    return 0;
  }

  void* lists[] = {ints, (void*)stringPointers, stringRows, diceRows, (void*)dicePointers, text};
  void* list = lists[layout];
  printf(MARK);
  (void)fflush(stdout);
  void* returned = lengthIsFirst ? function(count, (size_t)list) : function((size_t)list, count);
  printf(MARK);
  if (returnsList) {
    print(layout, returned, count);
  }
  printf(MARK);
  print(layout, list, count);
  return 0;
}
