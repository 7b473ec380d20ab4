#include <fmt/format.h>

#include "app/common/typed_values.hpp"
#include "app/server/describe.hpp"
#include "app/server/editing/actions.hpp"
#include "app/server/editing/constants.hpp"
#include "app/server/editing/placing.hpp"
#include "core/length.hpp"
#include "core/limits.hpp"
#include "core/names.hpp"
#include "core/wording.hpp"
#include "input/yaml/writing.hpp"
#include "scaffold/yaml_writing.hpp"

namespace deckle::actions {
namespace {

namespace fs = std::filesystem;

/// The layer that a form names, as the page saw it.
struct Chosen {
  explicit Chosen(Workbench& on)
      : bench(on),
        face(on.snapshot()->shown, on.form()),
        placed(face.layer(on.form().text("layer"))),
        source(*placed.layer->where.source),
        path(path_of(*placed.layer)),
        title(face.title_of(placed)) {
    // Another file may have changed, so that the number now stands for another layer.
    if (stamp_of(source) != on.form().text("stamp") ||
        std::to_string(placed.layer->where.line) != on.form().text("line"))
      throw changed_meanwhile(source.path);
  }

  void change(const std::function<void(YamlFile&)>& change) const { bench.revision().change_yaml(source, change); }
  /// Nothing removes the key.
  void set(const std::string& key, const std::optional<std::string>& yaml) const {
    change([&](YamlFile& file) { yaml ? file.set(path / key, *yaml) : file.remove({path / key}); });
  }

  Workbench& bench;
  FaceLayers face;
  const PlacedLayer& placed;
  const Source& source;
  YamlPath path;
  std::string title;
};

std::string way_from(const Source& source, const fs::path& file) {
  return path_text(way_between(real_path(source.path).parent_path(), real_path(file)));
}

/// Lua for a column's text, which is empty on a card that has no such field.
std::string cell_of(const std::string& column) { return fmt::format(R"((typed{} or ""))", lua_index(column)); }

/// From JSON: nothing for always, or the `column` that must be filled, or have a value that it `is` or `isNot`.
std::optional<std::string> condition_from(const std::string& json) {
  if (json.empty()) return std::nullopt;
  const Map rule = Setting(parse_value("when", json)->to_value(), {}, "when").map();
  const Value* other = rule.find("is") ? rule.find("is") : rule.find("isNot");
  return yaml_string(fmt::format("${{{} {} {}}}", cell_of(rule.text_of("column")),
                                 rule.find("is") ? "==" : "~=", lua_text(other ? other->to_text() : "")));
}

void bind_to_column(const Chosen& chosen, const std::string& column) {
  const bool is_on_all = std::ranges::all_of(chosen.face.deck().open.project.all_cards(),
                                             [&](const Card& card) { return card.fields.find(column); });
  const bool can_be_bare = is_on_all && slug(column, '_') == column && !is_digit(column.front());
  const std::string cell = can_be_bare ? "$" + column : "${" + cell_of(column) + "}";
  const bool is_text = chosen.placed.layer->kind == LayerKind::text;
  if (!is_text) chosen.set("image", yaml_string(way_from(chosen.source, chosen.bench.art_folder()) + "/" + cell));
  chosen.set(is_text ? "text" : "when", can_be_bare ? cell : yaml_string(cell));
}

void set_alone(const Chosen& chosen, const FaceLayers::Property& property, const Setting& wanted) {
  const std::string key(split(property.name, '.').front());
  const Node* node = node_at(*chosen.placed.layer->document, chosen.path / key);
  const std::string written = node ? node->text : "";
  const Box& box = chosen.placed.box;
  if (property.type == "points") {
    const double whole = chosen.placed.asked_size / parse_length(written).value_or(Length{1}).resolve(1);
    return chosen.set(key, length_text(wanted.number(0.5, 1000) * mm_per_point, written, whole, "pt"));
  }
  if (property.type == "length")
    return chosen.set(key, length_text(wanted.length(), written, std::min(box.width, box.height)));
  if (property.type == "number") return chosen.set(key, format_rounded(wanted.number(-360, 360)));
  if (property.type == "flag") return chosen.set(key, wanted.flag() ? "true" : "false");
  if (property.type != "color") return chosen.set(key, yaml_text(wanted.text()));
  // A colour that could be seen through still can.
  const std::string alpha = property.alpha();
  const std::string color =
      wanted.color().alpha == 0
          ? "none"
          : yaml_string(wanted.color().hex().substr(0, 7) + (alpha == "ff" || alpha == "00" ? "" : alpha));
  if (key == property.name) return chosen.set(key, color);
  const std::string kind = chosen.placed.find(key)->setting.value().map()->find("linear") ? "linear" : "radial";
  chosen.change([&](YamlFile& file) {
    const YamlPath stop = chosen.path / key / kind / std::size_t{std::stoul(property.name.substr(key.size() + 1)) - 1};
    if (!node_at(file.root(), stop))
      file.set(chosen.path / key, yaml_literal(chosen.placed.find(key)->setting.value()));
    file.set(stop, color);
  });
}

/// Gives the name of the step.
std::string set_property(const Chosen& chosen, const FaceLayers::Property& property, const Setting& wanted) {
  const bool is_alone = chosen.bench.form().has("alone") || wanted.value() == Value("none");
  const auto constant = is_alone ? std::nullopt : find_constant(chosen.bench, chosen.face, chosen.placed, property);
  constant ? chosen.bench.revision().splice(*constant->source, {constant->splice_for(property, wanted.value())})
           : set_alone(chosen, property, wanted);
  const Map words{{"stroke_width", Value("outline")}, {"radius", Value("corners")},   {"rotate", Value("turn")},
                  {"align", Value("alignment")},      {"valign", Value("alignment")}, {"bold", Value("weight")},
                  {"italic", Value("slant")}};
  const std::string what = property.type == "color"    ? "colour"
                           : words.find(property.name) ? words.find(property.name)->to_text()
                                                       : property.name;
  return fmt::format("Change the {} of {}", what, constant ? constant->description() : chosen.title);
}

/// With a number, if the face has one of that name.
std::string free_name(const FaceLayers& face, const std::string& wanted) {
  const Names taken = mapped(face.all(), [&](const PlacedLayer& each) { return face.title_of(each); });
  std::string name = wanted;
  for (int number = 2; has(taken, name); ++number) name = fmt::format("{} {}", wanted, number);
  return name;
}

}  // namespace

std::string change_layer(Workbench& bench) {
  const Chosen chosen(bench);
  const LayerKind kind = chosen.placed.layer->kind;
  Box box = chosen.placed.box;
  std::string step;
  for (const std::string& assignment : bench.form().all("set")) {
    const auto [name, given] = split_assignment(assignment);
    const std::string text(given.value_or(""));
    const Setting wanted(Value::from_plain(text), chosen.placed.layer->where, name);
    step = "Change " + chosen.title;
    if (name == "x" || name == "y") {
      (name == "x" ? box.x : box.y) = (name == "x" ? chosen.placed.parent.x : chosen.placed.parent.y) +
                                      wanted.number(-limits::length_mm, limits::length_mm);
    } else if (name == "width" || name == "height") {
      (name == "width" ? box.width : box.height) = wanted.number(0, limits::length_mm);
    } else if (name == "name" || (name == "text" && kind == LayerKind::text)) {
      chosen.set(name, name == "name" && text.empty() ? std::nullopt : std::optional(yaml_text(text)));
    } else if (name == "column" && !text.empty() && (kind == LayerKind::text || kind == LayerKind::image)) {
      bind_to_column(chosen, text);
    } else if (name == "when") {
      chosen.set(name, condition_from(text));
      step = "Choose which cards show " + chosen.title;
    } else if (const auto property = FaceLayers::property_of(chosen.placed, name)) {
      step = set_property(chosen, *property, wanted);
    } else {
      throw Error(chosen.placed.layer->where, "this layer has no " + quote(name));
    }
  }
  if (box == chosen.placed.box) return step;
  chosen.change([&](YamlFile& file) { place_layer(file, chosen.face, chosen.placed, box); });
  return (box.size() == chosen.placed.box.size() ? "Move " : "Resize ") + chosen.title;
}

std::string order_layer(Workbench& bench) {
  const Chosen chosen(bench);
  const Layer& other = *chosen.face.layer(bench.form().text("to")).layer;
  const YamlPath place = path_of(other);
  if (other.document != chosen.placed.layer->document || parent_of(place) != parent_of(chosen.path))
    throw Error(other.where, "these two are not in one list of layers");
  chosen.change([&](YamlFile& file) {
    file.move(parent_of(place), std::get<std::size_t>(chosen.path.back()), std::get<std::size_t>(place.back()));
  });
  return "Reorder " + chosen.title;
}

std::string copy_layer(Workbench& bench) {
  const Chosen chosen(bench);
  const YamlPath copy = parent_of(chosen.path) / (std::get<std::size_t>(chosen.path.back()) + 1);
  chosen.change([&](YamlFile& file) {
    file.copy(chosen.path);
    if (chosen.placed.find("name")) file.set(copy / "name", yaml_text(free_name(chosen.face, chosen.title)));
    // So that both can be seen.
    const Point aside = chosen.placed.offset + Point{2, 2};
    if (!chosen.placed.is_in_stack)
      file.set(copy / "offset", fmt::format("[{}, {}]", format_rounded(aside.x), format_rounded(aside.y)));
  });
  return "Copy " + chosen.title;
}

std::string delete_layer(Workbench& bench) {
  const Chosen chosen(bench);
  chosen.change([&](YamlFile& file) { file.remove({chosen.path}); });
  return "Delete " + chosen.title;
}

std::string replace_picture(Workbench& bench) {
  const Chosen chosen(bench);
  const PlacedLayer::Key* image = chosen.placed.find("image");
  if (!image) throw Error(chosen.placed.layer->where, "this layer is no picture");
  if (image->is_constant) {
    chosen.set("image", yaml_text(way_from(chosen.source, bench.keep_picture(bench.art_folder()))));
    return "Replace " + chosen.title;
  }
  // The cards choose the file by its name, so it is the file that changes.
  const fs::path file = image->setting.path();
  if (lower(file.extension().string()) != lower(fs::path(printable(bench.form().text("file"))).extension().string())) {
    throw Error({}, fmt::format("the cards choose {} by its name, so only a {} file can take its place",
                                file.filename().string(), file.extension().string()));
  }
  bench.revision().put(file, std::string(bench.upload()));
  return "Replace " + file.filename().string();
}

std::string add_layer(Workbench& bench) {
  const FaceLayers face(bench.snapshot()->shown, bench.form());
  const Template& layout = face.own_template();
  const std::string kind = bench.form().text("kind");
  if (!is_among(kind, "text rect ellipse image")) throw Error({}, "there is no kind of layer " + quote(kind));
  const Size size = face.cut().size;
  const std::string name = free_name(face, kind == "text"    ? "Words"
                                           : kind == "image" ? "Picture"
                                           : kind == "rect"  ? "Rectangle"
                                                             : "Circle");
  const double side = std::round(std::min(size.width, size.height) / 3);
  const auto middle = [&](double width, double height) {
    return fmt::format("[{}, {}, {}, {}]", std::round((size.width - width) / 2), std::round((size.height - height) / 2),
                       width, height);
  };
  const std::string keys =
      kind == "text" ? fmt::format("text: New, box: {}, size: {}pt, min_size: 6pt, align: center, valign: middle",
                                   middle(2 * side, std::max(4.0, side / 2)), std::clamp(side, 8.0, 14.0))
      : kind == "image"
          ? fmt::format("image: {}, box: {}",
                        yaml_text(way_from(*layout.source, bench.keep_picture(bench.art_folder()))), middle(side, side))
          : fmt::format(R"({}: {}, fill: "#e3b95a")", kind, middle(side, side));
  bench.revision().change_yaml(*layout.source, [&](YamlFile& file) {
    file.insert({"layers"}, layout.layers.size(), fmt::format("{{name: {}, {}}}", name, keys));
  });
  return "Add " + name;
}

}  // namespace deckle::actions
