#include "core/lists.hpp"

#include <map>
#include <string>

#include "support/catch.hpp"

namespace deckle {
namespace {

struct Stock {
  std::string suit;
  int count = 0;

  bool operator==(const Stock&) const = default;
};

std::vector<Stock> stocks() { return {{"oak", 3}, {"ash", 7}, {"oak", 2}}; }

TEST_CASE("a part is a member or a function, and the order stays") {
  CHECK(mapped(stocks(), &Stock::count) == std::vector{3, 7, 2});
  CHECK(mapped<double>(stocks(), [](const Stock& stock) { return stock.count * 2; }) == std::vector{6.0, 14.0, 4.0});
  CHECK(filtered(stocks(), [](const Stock& stock) { return stock.count < 7; }) ==
        std::vector<Stock>{{"oak", 3}, {"oak", 2}});
  CHECK(concatenated(std::vector{2, 1}, std::vector{3}) == std::vector{2, 1, 3});
}

TEST_CASE("sums and maxima start from 0") {
  CHECK(sum_of(stocks(), &Stock::count) == 12);
  CHECK(most_of(stocks(), &Stock::count) == 7);
  CHECK(sum_of(std::vector<Stock>(), &Stock::count) == 0);
  CHECK(most_of(stocks(), [](const Stock& stock) { return -stock.count; }) == 0);
}

TEST_CASE("a search gives the first match, or nothing") {
  const std::vector<Stock> all = stocks();
  CHECK(find_by(all, "oak", &Stock::suit) == all.data());
  CHECK(find_by(all, "elm", &Stock::suit) == nullptr);
  const std::map<std::string, int> counts{{"oak", 5}};
  CHECK(value_at(counts, "oak") == 5);
  CHECK_FALSE(value_at(counts, "elm").has_value());
}

TEST_CASE("groups come in the order of their first items") {
  CHECK(grouped_by(stocks(), [](const Stock& stock) { return stock.suit; }) ==
        std::vector<std::vector<Stock>>{{{"oak", 3}, {"oak", 2}}, {{"ash", 7}}});
}

TEST_CASE("indices count from 0") {
  CHECK(indices(3) == std::vector<std::size_t>{0, 1, 2});
  CHECK(indices(0).empty());
}

}  // namespace
}  // namespace deckle
