#include "input/expr/pattern_cost.hpp"

#include <array>
#include <cctype>
#include <optional>

#include "core/strings.hpp"

namespace deckle {
namespace {

/// Whether a byte is of the class that `%letter` names. After `%`, anything else stands for itself.
bool in_class(unsigned char byte, unsigned char letter) {
  static constexpr std::string_view letters = "acdglpsuwxz";
  static constexpr std::array<int (*)(int), letters.size()> tests{::isalpha,
                                                                  ::iscntrl,
                                                                  ::isdigit,
                                                                  ::isgraph,
                                                                  ::islower,
                                                                  ::ispunct,
                                                                  ::isspace,
                                                                  ::isupper,
                                                                  ::isalnum,
                                                                  ::isxdigit,
                                                                  [](int c) { return c == 0 ? 1 : 0; }};
  const auto found = letters.find(static_cast<char>(std::tolower(letter)));
  if (found == nowhere) return byte == letter;
  return (tests[found](byte) != 0) == (std::islower(letter) != 0);
}

/// `item` is one of `.`, `x`, `%x` or `[set]`.
bool accepts(std::string_view item, unsigned char byte) {
  const auto at = [&](std::size_t index) { return static_cast<unsigned char>(item[index]); };
  if (item.front() == '%') return in_class(byte, at(1));
  if (item.front() != '[') return item.front() == '.' || at(0) == byte;
  const bool negated = item[1] == '^';
  for (std::size_t i = negated ? 2 : 1; i + 1 < item.size(); ++i) {
    bool hit = at(i) == byte;
    if (item[i] == '%') {
      hit = in_class(byte, at(++i));
    } else if (item[i + 1] == '-' && i + 3 < item.size()) {
      hit = at(i) <= byte && byte <= at(i + 2);
      i += 2;
    }
    if (hit) return !negated;
  }
  return negated;
}

/// The item that a pattern starts with; empty if it is malformed.
std::string_view first_item(std::string_view pattern) {
  if (pattern.front() != '[') return pattern == "%" ? "" : pattern.substr(0, pattern.front() == '%' ? 2 : 1);
  const std::size_t first = pattern.starts_with("[^") ? 2 : 1;
  for (std::size_t i = first; i < pattern.size(); i += pattern[i] == '%' ? 2U : 1U) {
    if (pattern[i] == ']' && i > first) return pattern.substr(0, i + 1);
  }
  return {};
}

class Walker {
 public:
  Walker(std::string_view subject, std::size_t limit) : subject_(subject), limit_(limit) {}

  [[nodiscard]] std::size_t steps() const { return steps_; }
  /// Past the limit, or at a fault where Lua will raise an error.
  [[nodiscard]] bool has_ended() const { return faulty_ || steps_ > limit_; }

  /// Where a match from `at` ends.
  std::optional<std::size_t> match(std::size_t at, std::string_view pattern) {
    // Lua gives up at 200.
    constexpr int deepest = 250;
    faulty_ = faulty_ || depth_ == deepest;
    ++depth_;
    const auto end = walk(at, pattern);
    --depth_;
    return end;
  }

 private:
  struct Capture {
    std::size_t start;
    std::optional<std::size_t> end;
    bool is_position;
  };

  std::nullopt_t fault() {
    faulty_ = true;
    return std::nullopt;
  }

  bool takes(std::string_view item, std::size_t at) {
    steps_ += 1 + item.size() / 4;
    return at < subject_.size() && accepts(item, static_cast<unsigned char>(subject_[at]));
  }

  std::optional<std::size_t> walk(std::size_t at, std::string_view pattern) {
    for (++steps_; !has_ended(); ++steps_) {
      if (pattern.empty()) return at;
      if (pattern == "$") return at == subject_.size() ? std::optional(at) : std::nullopt;
      if (pattern.front() == '(' || pattern.front() == ')') return capture(at, pattern);
      if (pattern.size() > 1 && pattern[0] == '%' && is_one_of(pattern[1], "bf0123456789")) {
        if (!pass_special(at, pattern)) return std::nullopt;
        continue;
      }
      const std::string_view item = first_item(pattern);
      if (item.empty()) return fault();
      pattern.remove_prefix(item.size());
      const char repeat = pattern.empty() ? ' ' : pattern.front();
      const bool taken = takes(item, at);
      if (!is_one_of(repeat, "*+-?")) {
        if (!taken) return std::nullopt;
        ++at;
        continue;
      }
      pattern.remove_prefix(1);
      if (!taken && repeat == '+') return std::nullopt;
      if (taken && repeat != '?') return match_repeated(repeat == '+' ? at + 1 : at, item, repeat == '-', pattern);
      if (const auto end = taken ? match(at + 1, pattern) : std::nullopt) return end;
    }
    return std::nullopt;
  }

  std::optional<std::size_t> match_repeated(std::size_t from, std::string_view item, bool shortest_first,
                                            std::string_view rest) {
    std::size_t at = from;
    while (!shortest_first && !has_ended() && takes(item, at)) ++at;
    while (!has_ended()) {
      if (const auto end = match(at, rest)) return end;
      if (shortest_first ? !takes(item, at++) : at-- == from) break;
    }
    return std::nullopt;
  }

  std::optional<std::size_t> capture(std::size_t at, std::string_view pattern) {
    if (pattern.front() == '(') {
      if (count_ == captures_.size()) return fault();
      const bool is_position = pattern.starts_with("()");
      captures_[count_++] = {at, is_position ? std::optional(at) : std::nullopt, is_position};
      const auto end = match(at, pattern.substr(is_position ? 2 : 1));
      --count_;
      return end;
    }
    for (std::size_t index = count_; index-- > 0;) {
      if (captures_[index].end) continue;
      captures_[index].end = at;
      const auto end = match(at, pattern.substr(1));
      captures_[index].end.reset();
      return end;
    }
    return fault();
  }

  /// Steps over `%bxy`, `%f[set]` or `%1`, if it matches.
  bool pass_special(std::size_t& at, std::string_view& pattern) {
    const char kind = pattern[1];
    pattern.remove_prefix(2);
    if (kind == 'f') {
      const std::string_view set = pattern.starts_with('[') ? first_item(pattern) : "";
      faulty_ = set.empty();
      pattern.remove_prefix(set.size());
      steps_ += set.size();
      const auto byte_at = [&](std::size_t index) {
        return static_cast<unsigned char>(index < subject_.size() ? subject_[index] : 0);
      };
      return !faulty_ && !accepts(set, byte_at(at - 1)) && accepts(set, byte_at(at));
    }
    if (kind == 'b') {
      faulty_ = pattern.size() < 2;
      if (faulty_ || !subject_.substr(at).starts_with(pattern[0])) return false;
      for (int open = 1; open > 0; ++steps_) {
        if (++at == subject_.size()) return false;
        open += subject_[at] == pattern[1] ? -1 : subject_[at] == pattern[0] ? 1 : 0;
      }
      ++at;
      pattern.remove_prefix(2);
      return true;
    }
    const auto index = static_cast<std::size_t>(kind - '1');
    faulty_ = index >= count_ || !captures_[index].end;
    if (faulty_ || captures_[index].is_position) return false;
    const std::string_view earlier =
        subject_.substr(captures_[index].start, *captures_[index].end - captures_[index].start);
    steps_ += earlier.size() / 16;
    if (!subject_.substr(at).starts_with(earlier)) return false;
    at += earlier.size();
    return true;
  }

  std::string_view subject_;
  std::size_t limit_;
  std::size_t steps_ = 0;
  int depth_ = 0;
  bool faulty_ = false;
  std::array<Capture, 32> captures_{};
  std::size_t count_ = 0;
};

}  // namespace

std::size_t pattern_cost(std::string_view subject, std::size_t start, std::string_view pattern, bool anchored,
                         bool every_match, std::size_t limit) {
  Walker walker(subject, limit);
  std::optional<std::size_t> previous_end;
  for (std::size_t at = start; at <= subject.size() && !walker.has_ended();) {
    const auto end = walker.match(at, pattern);
    if (anchored || (end && !every_match)) break;
    // An empty match right after another does not count.
    at = end && end != previous_end ? *(previous_end = end) : at + 1;
  }
  return walker.steps();
}

}  // namespace deckle
