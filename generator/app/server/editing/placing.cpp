#include "app/server/editing/placing.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/length.hpp"
#include "core/numbers.hpp"
#include "input/yaml/writing.hpp"

namespace deckle {
namespace {

/// Less than the page can show.
constexpr double least_change = 0.004;

/// An expression with `more` added, which joins what was added before.
std::string with_more(const std::string& written, double more) {
  std::string lua = written.starts_with("${") ? written.substr(2, written.size() - 3) : written.substr(1);
  const std::size_t sign = lua.rfind(' ', lua.rfind(' ') - 1);
  const std::string_view first = std::string_view(lua).substr(0, sign);
  const bool is_whole = first.find(' ') == nowhere || (first.starts_with('(') && first.find(')') == first.size() - 1);
  const auto earlier = sign == nowhere || !is_whole || !is_one_of(lua[sign + 1], "+-")
                           ? std::nullopt
                           : parse_number(std::string_view(lua).substr(sign + 3));
  if (earlier) more += lua[sign + 1] == '+' ? *earlier : -*earlier;
  lua = earlier ? std::string(first) : lua.find(' ') == nowhere ? lua : "(" + lua + ")";
  return yaml_string(std::abs(more) < least_change
                         ? "${" + lua + "}"
                         : fmt::format("${{{} {} {}}}", lua, more < 0 ? '-' : '+', format_rounded(std::abs(more))));
}

/// One direction of one layer.
class Axis {
 public:
  Axis(YamlFile& file, const PlacedLayer& layer, bool is_down)
      : file_(file),
        layer_(layer),
        path_(path_of(*layer.layer)),
        is_down_(is_down),
        key_(is_down ? "height" : "width") {
    for (const char* key : {"rect", "ellipse"}) {
      if (const Node* box = node(path_ / key); box && !box->is_nothing()) box_key_ = key;
    }
  }

  [[nodiscard]] double length() const { return is_down_ ? layer_.box.height : layer_.box.width; }
  [[nodiscard]] bool has_length() const {
    return layer_.find(key_) && parse_length(layer_.find(key_)->setting.value().to_text());
  }

  /// Gives what it could not move by, which is for an `offset`.
  double move(double by) {
    const YamlPath side = path_ / box_key_ / std::size_t{is_down_};
    const auto old = node(side) && !layer_.is_in_stack ? parse_length(node(side)->text) : std::nullopt;
    if (!old || std::abs(by) < least_change) return by;
    file_.set(side, length_text(old->resolve(whole()) + by, node(side)->text, whole()));
    return 0;
  }

  void resize(double wanted, const Cut& cut) {
    const YamlPath side = path_ / box_key_ / std::size_t{is_down_ ? 3U : 2U};
    const YamlPath path = node(path_ / key_) || !node(side) ? path_ / key_ : side;
    const std::string written = node(path) ? node(path)->text : "";
    const PlacedLayer::Key* own = layer_.find(key_);
    const bool is_one_value = written.starts_with('$') && written.find('$', 1) == nowhere &&
                              (written.ends_with('}') || !written.starts_with("${"));
    if (is_one_value && (!own || own->setting.value().number())) {
      file_.set(path, with_more(written, wanted - (own ? *own->setting.value().number() : length())));
    } else if (parse_length(written) || written == "auto" || layer_.is_in_stack) {
      file_.set(path, length_text(wanted, written, whole()));
    } else if (written.empty() && node(path_ / box_key_) && is_among(node(path_ / box_key_)->text, "card bleed safe")) {
      file_.set(path, with_more("${deckle." + key_ + "}", wanted - (is_down_ ? cut.size.height : cut.size.width)));
    } else {
      file_.set(path, length_text(wanted, "1%", whole()));
    }
  }

  /// Unless it has a length that decides.
  void let_grow() {
    if (!has_length()) file_.set(path_ / "grow", "1");
  }
  void stop_growing() { file_.remove({path_ / "grow"}); }

 private:
  [[nodiscard]] const Node* node(const YamlPath& path) const { return node_at(file_.root(), path); }
  [[nodiscard]] double whole() const { return is_down_ ? layer_.parent.height : layer_.parent.width; }

  YamlFile& file_;
  const PlacedLayer& layer_;
  YamlPath path_;
  bool is_down_;
  std::string key_;
  std::string box_key_ = "box";
};

/// A layer that grows has what the others leave, so it is they that must change: the next, or else the one before.
void resize_grower(YamlFile& file, const FaceLayers& face, const PlacedLayer& layer, bool is_down, double wanted) {
  const PlacedLayer* neighbour = nullptr;
  bool has_other_grower = false;
  for (const PlacedLayer& other : face.all()) {
    if (&other == &layer || !other.is_in_stack || face.outer_of(other) != face.outer_of(layer)) continue;
    if (!neighbour || neighbour < &layer) neighbour = &other;
    has_other_grower = has_other_grower || other.find("grow");
  }
  Axis own(file, layer, is_down);
  for (const PlacedLayer& holder : face.all()) {
    if (!neighbour || has_other_grower || (&holder != neighbour && face.outer_of(holder) != neighbour) ||
        holder.layer->document != layer.layer->document)
      continue;
    Axis theirs(file, holder, is_down);
    const double left = theirs.length() - (wanted - own.length());
    if (!theirs.has_length() || std::abs(theirs.length() - Axis(file, *neighbour, is_down).length()) > least_change ||
        left <= 0)
      continue;
    theirs.resize(left, face.cut());
    return;
  }
  own.resize(wanted, face.cut());
  own.stop_growing();
  if (neighbour && !has_other_grower) Axis(file, *neighbour, is_down).let_grow();
}

}  // namespace

std::string length_text(double mm, std::string_view old, double whole, std::string_view unit) {
  if (parse_length(old)) unit = trim(old.substr(old.find_last_of("0123456789.") + 1));
  const double each = parse_length("1" + std::string(unit)).value_or(Length{1}).resolve(whole);
  // Two decimals of an inch would be coarser than a nudge.
  const double steps = each > 2 ? 10'000 : 100;
  return each > 0 ? Value(std::round(mm / each * steps) / steps + 0.0).to_text() + std::string(unit)
                  : format_rounded(mm);
}

void place_layer(YamlFile& file, const FaceLayers& face, const PlacedLayer& layer, const Box& wanted) {
  const bool is_cut = follows_cut(layer.layer->kind);
  if (is_cut && wanted.size() != layer.box.size()) {
    throw Error(layer.layer->where, "this shape follows the card's cut, so it has no size of its own");
  }
  const bool flows_down = !face.flows_right(layer);
  for (const bool is_down : {false, true}) {
    Axis axis(file, layer, is_down);
    const double length = is_down ? wanted.height : wanted.width;
    if (std::abs(length - axis.length()) < least_change) continue;
    layer.find("grow") && is_down == flows_down ? resize_grower(file, face, layer, is_down, length)
                                                : axis.resize(length, face.cut());
  }
  const Point by = wanted.corner() - layer.box.corner();
  const Point rest = is_cut ? by : Point{Axis(file, layer, false).move(by.x), Axis(file, layer, true).move(by.y)};
  if (rest.length() < least_change) return;
  const YamlPath path = path_of(*layer.layer) / "offset";
  if (const Expr* offset = layer.layer->find("offset"); offset && !offset->constant()) {
    throw Error(offset->where(), "where this part lies is worked out for each card",
                "change its 'offset' in your editor");
  }
  const Point offset = layer.offset + rest;
  offset.length() < least_change
      ? file.remove({path})
      : file.set(path, fmt::format("[{}, {}]", format_rounded(offset.x), format_rounded(offset.y)));
}

}  // namespace deckle
