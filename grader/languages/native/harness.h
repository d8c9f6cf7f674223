/* What the generated calls of a C or C++ function problem are written with. It comes before the
 * student's source, so in C it includes nothing, and all its names start with `grader`. A teacher's
 * flags may ask for C89. */
#ifndef GRADER_HARNESS_H
#define GRADER_HARNESS_H

/** Generated: reads the arguments, calls the function with this index, and writes its result. */
void graderCall(long long function);

long long graderReadWhole(void);
double graderReadDouble(void);
int graderReadBoolean(void);
char graderReadChar(void);
char* graderReadString(void);
/** With room to grow, for a string that the function is to change. */
char* graderReadBuffer(void);
void* graderAllocate(long long count, unsigned long size);

/** Memory that is given or returned is the caller's, and so no leak of the function's. */
void graderKeep(const void* block);

/** Starts the record of this call. */
void graderRecord(const char* kind);
void graderWriteWhole(long long number);
void graderWriteDouble(double number);
void graderWriteBoolean(int truth);
void graderWriteChar(char character);
void graderWriteString(const char* text);

/** Keeps what is printed from here on. It reads the limit, and SIGXFSZ enforces that. */
void graderKeepPrints(void);
void graderWritePrints(void);

/** Writes the length, or `null`. Returns how many items are to follow. */
int graderWriteLength(const void* array, int length);

#ifdef __cplusplus
#include <new>
#include <string>
#include <vector>

inline void graderRead(int& value) {
  value = static_cast<int>(graderReadWhole());
}
inline void graderRead(long& value) {
  value = graderReadWhole();
}
inline void graderRead(long long& value) {
  value = graderReadWhole();
}
inline void graderRead(double& value) {
  value = graderReadDouble();
}
inline void graderRead(float& value) {
  value = static_cast<float>(graderReadDouble());
}
inline void graderRead(char& value) {
  value = graderReadChar();
}
inline void graderRead(bool& value) {
  value = graderReadBoolean() != 0;
}
inline void graderRead(std::string& value) {
  value = graderReadString();
}
template <typename Item>
void graderRead(std::vector<Item>& items) {
  for (auto left = graderReadWhole(); left > 0; --left) {
    Item item{};
    graderRead(item);
    items.push_back(std::move(item));
  }
}

inline void graderWrite(int value) {
  graderWriteWhole(value);
}
inline void graderWrite(long value) {
  graderWriteWhole(value);
}
inline void graderWrite(long long value) {
  graderWriteWhole(value);
}
inline void graderWrite(double value) {
  graderWriteDouble(value);
}
inline void graderWrite(char value) {
  graderWriteChar(value);
}
inline void graderWrite(bool value) {
  graderWriteBoolean(value ? 1 : 0);
}
inline void graderWrite(const std::string& value) {
  graderWriteString(value.c_str());
}
template <typename Item>
void graderWrite(const std::vector<Item>& items) {
  graderWriteWhole(static_cast<long long>(items.size()));
  for (const Item& item : items) {
    graderWrite(item);
  }
}

/** Call from a catch block. */
inline void graderReportException() {
  try {
    throw;
  } catch (const std::bad_alloc&) {
    graderRecord("memory");
  } catch (const std::exception& error) {
    graderRecord("threw");
    graderWriteString(error.what());
  } catch (...) {
    graderRecord("threw");
    graderWriteString("an exception");
  }
}
#endif

#endif
