#pragma once

#include <functional>
#include <vector>

#include "core/random.hpp"
#include "platform/parallel.hpp"

namespace deckle {

/// A larger amount or rating could overflow.
inline constexpr double largest_amount = 1e15;

/// One thing that a bot sees of one option, such as "its cost is 3" or "it has so much cost".
struct OptionTrait {
  std::uint64_t key = 0;
  std::uint32_t option = 0;
  float amount = 1;
};

/// All that a bot knows when it chooses.
struct Situation {
  std::size_t seat = 0;
  std::size_t options = 0;
  std::vector<OptionTrait> traits{};
  /// What holds for all the options: the question, and within it the seat and each thing that it was shown.
  std::vector<std::uint64_t> circumstances{};
  /// What the script's `rate` gave each, if it has one.
  std::vector<double> ratings{};
};

/// The key of a number, such that those with the same first `bits` binary digits share it.
std::uint64_t rounded_key(std::uint64_t name, double number, int bits);

/// How the choices of one game leant, and who won it.
struct Lesson {
  struct Leaning {
    std::uint32_t weight = 0;
    std::uint32_t seat = 0;
    /// How much more of the trait the chosen option had than was to be expected, and how far the options differed.
    float surplus = 0;
    float range = 0;
  };

  std::vector<Leaning> leanings{};
  /// By seat.
  std::vector<double> wins{};
  /// How many traits were weighed.
  std::size_t effort = 0;
};

/// The `smart` bot. An option scores a weight for each of its traits in each circumstance, and the higher it scores,
/// the likelier it is taken. Each weight follows the evidence that leaning its way has won games of self-play.
class SmartBot {
 public:
  /// Plays the game with that luck and those whims of the bots, and fills in the lesson.
  using SelfPlay = std::function<void(std::size_t luck, std::size_t whims, Lesson& lesson, std::size_t worker)>;

  /// What it learns never depends on the number of threads.
  void learn(const SelfPlay& play, const Progress& progress);
  /// With a lesson, it explores more and takes notes. Thread-safe, except while weights change between games.
  std::size_t choose(Situation& situation, Random& random, Lesson* lesson) const;

 private:
  std::vector<float> weights_;
};

}  // namespace deckle
