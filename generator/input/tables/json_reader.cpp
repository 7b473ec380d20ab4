#include "input/tables/json_reader.hpp"

#include <cstdint>
#include <istream>
#include <nlohmann/json.hpp>

#include "core/diagnostic.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"
#include "input/tables/json_syntax_hints.hpp"

namespace deckle {
namespace {

/// Takes nlohmann::json's SAX events. They tell no place, so it is also the stream that the parser reads.
class ValueBuilder : public std::streambuf {
 public:
  explicit ValueBuilder(const SourcePtr& source) : source_(source) {
    char* text = const_cast<char*>(source->text.data());
    setg(text, text, text + source->text.size());
  }

  [[nodiscard]] const Value& result() const { return result_; }

  bool null() { return add({}); }
  bool boolean(bool flag) { return add(Value(flag)); }
  bool number_integer(std::int64_t whole) { return number_float(static_cast<double>(whole), std::to_string(whole)); }
  bool number_unsigned(std::uint64_t whole) { return number_float(static_cast<double>(whole), std::to_string(whole)); }
  bool number_float(double number, const std::string& spelling) { return add(Value::spelled(number, spelling)); }
  bool string(std::string& text) {
    stop_ = {.string_end = bytes_read()};
    return add(Value(std::move(text)));
  }
  static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(); }
  bool start_array(std::size_t /*size*/) { return open(); }
  bool end_object() { return close(Value(std::move(open_.back().map))); }
  bool end_array() { return close(Value(std::move(open_.back().list))); }

  bool key(std::string& name) {
    if (open_.back().map.find(name)) throw Error({source_}, "duplicate key " + quote(name), "remove or rename one");
    stop_ = {.string_end = bytes_read(), .key = source_->text.find('"', stop_.string_end)};
    open_.back().key = std::move(name);
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/, const nlohmann::json::exception& /*error*/) {
    stop_.offset = position - 1;
    if (!open_.empty()) stop_.bracket = open_.back().bracket;
    throw explain_json(source_, stop_);
  }

 private:
  struct Open {
    std::size_t bracket = 0;
    List list;
    Map map;
    /// Set in an object.
    std::optional<std::string> key;
  };

  [[nodiscard]] std::size_t bytes_read() const { return static_cast<std::size_t>(gptr() - eback()); }

  bool open() {
    // A lock file wraps a card's values in a few levels of its own.
    constexpr std::size_t wrapping = 4;
    if (open_.size() >= limits::depth + wrapping) throw nested_too_deep({source_});
    open_.emplace_back().bracket = bytes_read() - 1;
    return true;
  }

  bool close(Value value) {
    open_.pop_back();
    return add(std::move(value));
  }

  bool add(Value value) {
    // Room for the largest deck's lock.
    constexpr std::size_t most_values = 2 * limits::deck_values;
    if (++values_ > most_values) {
      throw Error({source_}, over_limit("this file is", most_values, "values"), "split it");
    }
    if (open_.empty()) {
      result_ = std::move(value);
    } else if (Open& parent = open_.back(); parent.key) {
      parent.map.set(*parent.key, std::move(value));
    } else {
      parent.list.push_back(std::move(value));
    }
    return true;
  }

  const SourcePtr& source_;
  std::vector<Open> open_;
  Value result_;
  JsonStop stop_;
  std::size_t values_ = 0;
};

}  // namespace

Value parse_json(const SourcePtr& source) {
  ValueBuilder builder(source);
  std::istream stream(&builder);
  nlohmann::json::sax_parse(stream, &builder);
  return builder.result();
}

}  // namespace deckle
