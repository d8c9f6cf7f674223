#include "grader/problems/inputs/random.hpp"

namespace grader {

std::uint64_t Random::next() {
  state_ += 0x9e3779b97f4a7c15U;
  std::uint64_t bits = state_;
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31U);
}

std::size_t Random::below(std::size_t bound) {
  // The bounds are tiny beside 2^64, so the remainder is as good as uniform.
  return static_cast<std::size_t>(next() % bound);
}

}  // namespace grader
