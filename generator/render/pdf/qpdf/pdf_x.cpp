#include "render/pdf/qpdf/pdf_x.hpp"

#include <qpdf/QUtil.hh>
#include <set>
#include <stdexcept>

#include "core/bytes.hpp"

namespace deckle {
namespace {

std::string operands_of(std::uint32_t inks) {
  std::string text;
  for (const char ink : four_bytes(inks))
    text += QUtil::double_to_string(static_cast<unsigned char>(ink) / 255.0, 4) + ' ';
  return text;
}

/// Past the string that starts at `start`.
std::size_t end_of_string(std::string_view content, std::size_t start) {
  int depth = 0;
  for (std::size_t at = start; at < content.size(); ++at) {
    if (content[at] == '\\') {
      ++at;
    } else if (content[at] == '(') {
      ++depth;
    } else if (content[at] == ')' && --depth == 0) {
      return at + 1;
    }
  }
  return content.size();
}

/// Has `inks` replace the operands of each RGB colour, which Cairo writes with single spaces.
template <typename Inks>
std::string with_inks(std::string_view content, const Inks& inks) {
  constexpr std::string_view spaces = " \n";
  std::string result;
  std::size_t copied = 0;
  for (std::size_t at = 1; at + 2 < content.size(); ++at) {
    if (content[at] == '(') at = end_of_string(content, at) - 1;
    if (content[at] != ' ') continue;
    const std::string_view word = content.substr(at + 1, 2);
    if ((word != "rg" && word != "RG") || content.substr(at + 3, 1).find_first_not_of(spaces) == 0) continue;
    std::size_t start = at + 1;
    for (int operand = 0; operand < 3; ++operand) start = start < 2 ? 0 : content.find_last_of(spaces, start - 2) + 1;
    result.append(content.substr(copied, start - copied)).append(inks(content.substr(start, at - start)));
    result += word == "rg" ? 'k' : 'K';
    copied = at + 3;
  }
  return result.append(content.substr(copied));
}

void replace_data(Object stream, const std::string& bytes) {
  stream.replaceStreamData(bytes, Object::newNull(), Object::newNull());
}

bool is_transparent(Object state) {
  const auto is_faint = [&](const char* key) { return state.hasKey(key) && state.getKey(key).getNumericValue() < 1; };
  return is_faint("/ca") || is_faint("/CA") || state.getKey("/SMask").isDictionary() ||
         (state.hasKey("/BM") && !state.getKey("/BM").isNameAndEquals("/Normal"));
}

[[noreturn]] void refuse_transparency() {
  throw std::logic_error("something transparent was not flattened for the press");
}

/// Turns the colours of an object, and of all that it uses, into inks. Each object is done once.
class Separator {
 public:
  using Tint = std::optional<PressParts::Rgb>;

  Separator(QPDF& pdf, const PressParts& press) : pdf_(pdf), press_(press) {}

  void separate_page(Object page) {
    page.removeKey("/Group");
    for (const Object& content : page.getPageContents()) separate_content(content, {});
    separate_resources(page.getKey("/Resources"), {});
  }

  void separate_form(Object form, const Tint& tint) {
    if (!is_new(form)) return;
    form.getDict().removeKey("/Group");
    separate_content(form, tint);
    separate_resources(form.getDict().getKey("/Resources"), tint);
  }

 private:
  bool is_new(const Object& object) { return !object.isIndirect() || done_.insert(object.getObjGen()).second; }

  void separate_content(Object stream, const Tint& tint) {
    const auto inks = [&](std::string_view operands) {
      if (tint) return operands_of(press_.flat_inks(*tint));
      std::string& known = known_inks_[std::string(operands)];
      if (!known.empty()) return known;
      Object rgb = Object::parse('[' + std::string(operands) + ']');
      const auto level = [&](int index) { return rgb.getArrayItem(index).getNumericValue(); };
      return known = operands_of(press_.flat_inks({level(0), level(1), level(2)}));
    };
    replace_data(stream, with_inks(text_of(*stream.getStreamData()), inks));
  }

  void separate_resources(const Object& resources, const Tint& tint) {
    for (auto& [name, state] : listed(resources, "/ExtGState")) {
      if (is_transparent(state)) refuse_transparency();
    }
    for (auto& [name, object] : listed(resources, "/XObject")) {
      if (object.isFormXObject()) {
        separate_form(object, tint);
      } else if (is_new(object)) {
        separate_image(object);
      }
    }
    for (auto& [name, shading] : listed(resources, "/Shading")) separate_shading(shading, tint);
    for (auto& [name, pattern] : listed(resources, "/Pattern")) {
      if (pattern.isStream()) {
        separate_form(pattern, tint);
      } else {
        separate_shading(pattern.getKey("/Shading"), tint);
      }
    }
  }

  void separate_shading(Object shading, const Tint& tint) {
    if (!shading.getKey("/ColorSpace").isNameAndEquals("/DeviceRGB")) return;
    shading.replaceKey("/ColorSpace", Object::newName("/DeviceCMYK"));
    shading.replaceKey("/Function", separated_function(shading.getKey("/Function"), tint));
  }

  /// Cairo's are straight blends, and rows of such. A straight blend of colours is a curved one of inks.
  Object separated_function(Object function, const Tint& tint) {
    if (function.hasKey("/Functions")) {
      std::vector<Object> parts = function.getKey("/Functions").getArrayAsVector();
      for (Object& part : parts) part = separated_function(part, tint);
      Object row = function.shallowCopy();
      row.replaceKey("/Functions", Object::newArray(parts));
      return row;
    }
    constexpr int steps = 32;
    std::string samples;
    for (int step = 0; step <= steps; ++step) {
      const auto level = [&](int channel) {
        const auto end = [&](const char* key) { return function.getKey(key).getArrayItem(channel).getNumericValue(); };
        return end("/C0") + (end("/C1") - end("/C0")) * step / steps;
      };
      samples += four_bytes(tint ? press_.flat_inks(*tint) : press_.blended_inks({level(0), level(1), level(2)}));
    }
    Object sampled = Object::newStream(&pdf_);
    sampled.replaceDict(
        Object::parse("<< /FunctionType 0 /Domain [0 1] /Range [0 1 0 1 0 1 0 1] /BitsPerSample 8 /Size [" +
                      std::to_string(steps + 1) + "] >>"));
    replace_data(sampled, samples);
    return sampled;
  }

  /// Cairo's only images are the thin ones of an outer bleed. Those that it finds to be grey print in black ink.
  void separate_image(Object image) const {
    Object keys = image.getDict();
    if (keys.hasKey("/SMask")) refuse_transparency();
    keys.removeKey("/Interpolate");
    if (!keys.getKey("/ColorSpace").isNameAndEquals("/DeviceRGB")) return;
    const std::string rgb = text_of(*image.getStreamData());
    std::string inks;
    for (std::size_t at = 0; at + 2 < rgb.size(); at += 3) {
      const auto level = [&](std::size_t channel) { return static_cast<unsigned char>(rgb[at + channel]) / 255.0; };
      inks += four_bytes(press_.blended_inks({level(0), level(1), level(2)}));
    }
    keys.replaceKey("/ColorSpace", Object::newName("/DeviceCMYK"));
    replace_data(image, inks);
  }

  QPDF& pdf_;
  const PressParts& press_;
  std::set<QPDFObjGen> done_;
  /// By the three numbers of a colour, as they are written.
  std::map<std::string, std::string> known_inks_;
};

}  // namespace

void make_pdf_x(QPDF& pdf, Object info, const std::vector<Object>& originals, const PressParts& press) {
  Separator separator(pdf, press);
  for (std::size_t i = 0; i < originals.size(); ++i) separator.separate_form(originals[i], press.tints.at(i));
  for (Object page : pdf.getAllPages()) {
    separator.separate_page(page);
    if (!page.hasKey("/TrimBox")) page.replaceKey("/TrimBox", page.getKey("/MediaBox").shallowCopy());
  }
  Object profile = Object::newStream(&pdf, press.profile);
  profile.getDict().replaceKey("/N", Object::newInteger(4));
  Object intent = Object::parse("<< /Type /OutputIntent /S /GTS_PDFX /OutputConditionIdentifier (Custom) >>");
  intent.replaceKey("/Info", Object::newUnicodeString(press.profile_name));
  intent.replaceKey("/OutputCondition", Object::newUnicodeString(press.profile_name));
  intent.replaceKey("/DestOutputProfile", profile);
  pdf.getRoot().replaceKey("/OutputIntents", Object::newArray({intent}));
  info.replaceKey("/GTS_PDFXVersion", Object::newString("PDF/X-1a:2003"));
  info.replaceKey("/Trapped", Object::newName("/False"));
  for (const char* key : {"/CreationDate", "/ModDate"}) info.replaceKey(key, Object::newString(press.date));
}

}  // namespace deckle
