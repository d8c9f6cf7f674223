#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "grader/explain/native/error_words.hpp"
#include "grader/explain/native/findings.hpp"

namespace grader::native {
namespace {

TEST(CppErrors, AreSaidWithoutTheLibrarysSpelling) {
  const std::string noMatch = "no match for 'operator";
  const std::string text = "'std::string' {aka 'std::__cxx11::basic_string<char>'}";
  const std::vector<std::pair<std::string, std::string>> errors{
      {noMatch +
           "<<' (operand types are 'std::istream' {aka 'std::basic_istream<char>'} and 'int')",
       "`cin` reads with `>>`"},
      {noMatch + ">>' (operand types are 'std::basic_istream<char>::__istream_type' {aka "
                 "'std::basic_istream<char>'} and '<unresolved overloaded function type>')",
       "reads only into variables"},
      {noMatch + "<<' (operand types are 'std::basic_ostream<char>' and 'std::vector<int>')",
       "cannot print a whole `vector<int>`"},
      {noMatch + "<<' (operand types are 'std::basic_ostream<char>' and 'void')",
       "returns nothing"},
      {noMatch + "<' (operand types are 'const P' and 'const P')", "values of type `P` in order"},
      {noMatch + "==' (operand types are " + text + " and 'char')", "with a character"},
      {noMatch + "+' (operand types are " + text + " and 'int')",
       "`+` does not work between the types `string` and `int`"},
      {"conversion from 'int' to non-scalar type " + text + " requested",
       "type `int` where one of type `string`"},
      {"invalid operands of types 'const char [4]' and 'const char [3]' to binary 'operator+'",
       "cannot join"},
      {"'setprecision' was not declared in this scope", "needs `#include <iomanip>`"},
      {"'setw' was not declared in this scope; did you mean 'std::setw'?", "mean `std::setw`"},
      {"variable 'std::stringstream in' has initializer but incomplete type",
       "`stringstream` needs `#include <sstream>`"},
      {"invalid use of member function 'constexpr std::vector<_Tp, _Alloc>::size_type "
       "std::vector<_Tp, _Alloc>::size() const [with _Tp = int]' (did you forget the '()' ?)",
       "`size` is a method"},
      {"'int Account::balance' is private within this context", "`balance` is private"},
      {"no declaration matches 'int Account::total()'", "declares no `total` like this"},
      {"no matching function for call to 'Account::Account()'", "constructor of `Account`"},
      {"no matching function for call to 'Account::Account(int)'", "no `Account` takes"}};
  for (const auto& [error, plain] : errors) {
    EXPECT_THAT(errorInPlainWords({.text = error}).text(), testing::HasSubstr(plain));
  }
}

TEST(CppErrors, TheLibrarysExceptionsAreNamedAndNeverQuoted) {
  const auto said = [](const std::string& what) {
    return uncaughtException({.log = "terminate called after throwing\n  what():  " + what});
  };
  const auto past = said("vector::_M_range_check: __n (which is 7) >= this->size() (which is 3)");
  EXPECT_THAT(past.text(), testing::HasSubstr("past the end"));
  EXPECT_THAT(past.values, testing::IsEmpty());
  EXPECT_THAT(said("map::at").text(), testing::HasSubstr("not in the map"));
  EXPECT_THAT(said("stoi").text(), testing::HasSubstr("into a number"));
  EXPECT_THAT(said("overdrawn").text(), testing::HasSubstr("nothing catches it"));
}

}  // namespace
}  // namespace grader::native
