// The last step of a PDF. It is a module, so that only a command which writes a PDF pays for loading qpdf and GnuTLS.
// It is compiled as C++17, because Clang 14 rejects qpdf 11.3's headers as C++20, and so uses none of our other code.

#include "render/pdf/qpdf/pdf_x.hpp"

// After the header that configures qpdf.
#include <deque>
#include <qpdf/Pipeline.hh>
#include <qpdf/Pl_Flate.hh>
#include <qpdf/QPDFWriter.hh>
#include <qpdf/QUtil.hh>

namespace deckle {
namespace {

Object to_array(const PdfBox& box) { return Object::newArray(Object::Rectangle(box[0], box[1], box[2], box[3])); }

std::string raw_bytes(Object stream) { return text_of(*stream.getRawStreamData()); }

/// An object and all that it refers to, without the numbers that a document gives them. Cairo's fonts have no cycles.
std::string spelled_out(Object object) {
  if (object.isStream()) return spelled_out(object.getDict()) + raw_bytes(object);
  if (!object.isDictionary() && !object.isArray()) return object.unparseResolved() + ' ';
  std::string text = "[";
  if (object.isArray()) {
    for (const Object& item : object.getArrayAsVector()) text += spelled_out(item);
  } else {
    for (const auto& [key, item] : object.getDictAsMap()) {
      // A stream from another document has no length until it is read.
      if (key != "/Length") text += key + ' ' + spelled_out(item);
    }
  }
  return text + ']';
}

/// Hands what qpdf writes to a sink, in large pieces.
class SinkPipeline final : public Pipeline {
 public:
  explicit SinkPipeline(const std::function<void(std::string_view)>& sink) : Pipeline("output", nullptr), sink_(sink) {}

  void write(const unsigned char* bytes, std::size_t size) override {
    constexpr std::size_t piece = 1'000'000;
    if (pending_.append(reinterpret_cast<const char*>(bytes), size).size() >= piece) flush();
  }
  /// qpdf also calls this from destructors, where nothing may be thrown.
  void finish() override {}

  void flush() {
    sink_(pending_);
    pending_.clear();
  }

 private:
  const std::function<void(std::string_view)>& sink_;
  std::string pending_;
};

/// The bytes are fetched only as the file is written.
Object lazy_stream(QPDF& pdf, const std::string& keys, const std::function<std::string()>& bytes,
                   const std::string& filter, const Object& parameters) {
  Object stream = Object::newStream(&pdf);
  stream.replaceDict(Object::parse("<< /Type /XObject /Subtype /Image " + keys + " >>"));
  const auto provide = [bytes](Pipeline* pipeline) {
    *pipeline << bytes();
    pipeline->finish();
  };
  stream.replaceStreamData(provide, Object::newName(filter), parameters);
  return stream;
}

std::string size_keys(const PdfImage& image) {
  return "/Width " + std::to_string(image.width) + " /Height " + std::to_string(image.height);
}

Object image_stream(QPDF& pdf, const PdfImage& image, const std::function<std::string()>& bytes, int channels,
                    bool is_jpeg) {
  std::string space = channels == 1 ? "/DeviceGray" : channels == 3 ? "/DeviceRGB" : "/DeviceCMYK";
  if (!image.palette.empty()) {
    const std::string last = std::to_string(image.palette.size() / 4 - 1);
    space = "[/Indexed " + space + " " + last + " <" + QUtil::hex_encode(image.palette) + ">]";
    channels = 1;
  }
  const std::string rows =
      "<< /Predictor 15 /Columns " + std::to_string(image.width) + " /Colors " + std::to_string(channels) + " >>";
  return lazy_stream(pdf, "/BitsPerComponent 8 /Interpolate true " + size_keys(image) + " /ColorSpace " + space, bytes,
                     is_jpeg ? "/DCTDecode" : "/FlateDecode", is_jpeg ? Object::newNull() : Object::parse(rows));
}

/// Points pages at what is stored once. It knows stand-ins and fonts by their content, which Cairo writes alike in
/// every document.
class Linker {
 public:
  Linker(QPDF& pdf, const std::vector<PdfImage>& images) : pdf_(pdf) {
    for (const PdfImage& image : images) {
      Object& stream = images_.emplace_back(image_stream(pdf, image, image.color, image.channels, image.is_jpeg));
      if (!image.alpha) continue;
      if (image.channels == 4) {
        stream.getDict().replaceKey("/Mask", lazy_stream(pdf, "/ImageMask true /BitsPerComponent 1 " + size_keys(image),
                                                         image.alpha, "/FlateDecode", Object::newNull()));
      } else {
        stream.getDict().replaceKey("/SMask", image_stream(pdf, image, image.alpha, 1, false));
      }
    }
  }

  /// Returns their forms, in order.
  std::vector<Object> add_originals(QPDF& originals) {
    std::vector<Object> forms;
    const auto only_form = [](Object page) { return listed(page.getKey("/Resources"), "/XObject"); };
    const std::vector<Object> pages = originals.getAllPages();
    for (std::size_t page = 0; page + 1 < pages.size(); page += 2) {
      const auto stand_in = only_form(pages[page]);
      const auto art = only_form(pages[page + 1]);
      if (stand_in.size() != 1 || art.size() > 1) {
        throw std::logic_error("this version of Cairo writes pictures in an unexpected way");
      }
      // Cairo leaves out a picture that has nothing in it.
      art_[raw_bytes(stand_in.begin()->second)] =
          forms.emplace_back(art.empty() ? empty_form() : pdf_.copyForeignObject(art.begin()->second));
      // A stored face may have images.
      link(forms.back().getDict().getKey("/Resources"));
    }
    return forms;
  }

  /// Goes down into groups, which have resources of their own.
  void link(Object resources) {
    for (auto& [name, font] : listed(resources, "/Font")) {
      const auto [known, is_new] = replacements_.try_emplace(font.getObjGen(), font);
      if (is_new) known->second = fonts_.try_emplace(spelled_out(font), font).first->second;
      resources.getKey("/Font").replaceKey(name, known->second);
    }
    for (auto& [name, object] : listed(resources, "/XObject")) {
      const auto [known, is_new] = replacements_.try_emplace(object.getObjGen(), object);
      if (is_new) known->second = object.isFormXObject() ? linked_form(object) : linked_image(object);
      resources.getKey("/XObject").replaceKey(name, known->second);
    }
  }

 private:
  Object linked_form(Object form) {
    const auto art = art_.find(raw_bytes(form));
    if (art != art_.end()) return art->second;
    link(form.getDict().getKey("/Resources"));
    return form;
  }

  Object linked_image(Object image) {
    if (!image.isImage() || image.getDict().getKey("/Width").getIntValue() != image_stand_in_width) return image;
    const std::string bytes = text_of(*image.getStreamData());
    if (bytes.substr(0, image_mark.size()) != image_mark) return image;
    std::size_t number = 0;
    for (const char byte : bytes.substr(image_mark.size())) number = number * 256 + static_cast<unsigned char>(byte);
    return images_.at(number);
  }

  Object empty_form() {
    Object form = Object::newStream(&pdf_, "");
    form.replaceDict(Object::parse("<< /Type /XObject /Subtype /Form /BBox [0 0 1 1] /Length 0 >>"));
    return form;
  }

  QPDF& pdf_;
  std::vector<Object> images_;
  std::map<std::string, Object> art_;
  std::map<std::string, Object> fonts_;
  std::map<QPDFObjGen, Object> replacements_;
};

void add_outline(QPDF& pdf, const PdfParts& parts, const std::vector<Object>& pages) {
  constexpr double points_per_mm = 72 / 25.4;
  // The latest entry at each depth, from the root.
  std::vector<std::pair<int, Object>> open{{0, pdf.makeIndirectObject(Object::parse("<< /Type /Outlines >>"))}};
  for (const Bookmark& bookmark : parts.bookmarks) {
    while (open.back().first >= bookmark.level) open.pop_back();
    Object parent = open.back().second;
    const double top = parts.boxes.at(bookmark.page).media[3] - bookmark.top * points_per_mm;
    Object entry = pdf.makeIndirectObject(Object::newDictionary());
    entry.replaceKey("/Title", Object::newUnicodeString(bookmark.title));
    entry.replaceKey("/Parent", parent);
    entry.replaceKey("/Dest", Object::newArray({pages.at(bookmark.page), Object::newName("/XYZ"), Object::newNull(),
                                                Object::newReal(top, 2), Object::newNull()}));
    if (parent.hasKey("/Last")) {
      entry.replaceKey("/Prev", parent.getKey("/Last"));
      parent.getKey("/Last").replaceKey("/Next", entry);
    } else {
      parent.replaceKey("/First", entry);
    }
    parent.replaceKey("/Last", entry);
    for (auto& [level, above] : open) {
      above.replaceKey("/Count",
                       Object::newInteger(above.hasKey("/Count") ? above.getKey("/Count").getIntValue() + 1 : 1));
    }
    open.emplace_back(bookmark.level, entry);
  }
  pdf.getRoot().replaceKey("/Outlines", open.front().second);
}

void finish(const PdfParts& parts, const std::function<void(std::string_view)>& sink) {
  const std::vector<PageBoxes>& boxes = parts.boxes;
  // They stay open, since qpdf copies a stream's bytes only when it writes them.
  std::deque<QPDF> documents;
  const auto read = [&](const std::string& bytes) -> QPDF& {
    QPDF& document = documents.emplace_back();
    document.setSuppressWarnings(true);
    document.processMemoryFile("draft", bytes.data(), bytes.size());
    return document;
  };
  QPDF& pdf = read(parts.runs.front());
  if (parts.have_glyph_pages) pdf.removePage(Object(pdf.getAllPages().front()));
  for (std::size_t run = 1; run < parts.runs.size(); ++run) {
    const std::vector<Object> pages = read(parts.runs[run]).getAllPages();
    for (std::size_t page = parts.have_glyph_pages ? 1 : 0; page < pages.size(); ++page)
      pdf.addPage(pages[page], false);
  }
  Linker linker(pdf, parts.images);
  const std::vector<Object> forms =
      parts.originals.empty() ? std::vector<Object>() : linker.add_originals(read(parts.originals));
  std::vector<Object> pages = pdf.getAllPages();
  for (Object& page : pages) linker.link(page.getKey("/Resources"));
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    pages.at(i).replaceKey("/MediaBox", to_array(boxes[i].media));
    if (const auto& trim = boxes[i].trim) pages.at(i).replaceKey("/TrimBox", to_array(*trim));
    if (const auto& bleed = boxes[i].bleed) pages.at(i).replaceKey("/BleedBox", to_array(*bleed));
  }
  if (!parts.bookmarks.empty()) add_outline(pdf, parts, pages);
  Object info = Object::parse("<< /Creator (Deckle) >>");
  info.replaceKey("/Title", Object::newUnicodeString(parts.title));
  if (parts.press) {
    make_pdf_x(pdf, info, forms, *parts.press);
  } else {
    const std::string duplex = parts.duplex.empty() ? "" : " /Duplex " + parts.duplex;
    pdf.getRoot().replaceKey("/ViewerPreferences", Object::parse("<< /PrintScaling /None" + duplex + " >>"));
  }
  pdf.getTrailer().replaceKey("/Info", pdf.makeIndirectObject(info));

  SinkPipeline output(sink);
  QPDFWriter writer(pdf);
  writer.setOutputPipeline(&output);
  writer.setDecodeLevel(qpdf_dl_none);
  writer.setDeterministicID(true);
  if (parts.press) {
    writer.forcePDFVersion("1.4");
  } else {
    writer.setObjectStreamMode(qpdf_o_generate);
    // PrintScaling came with 1.6, and Duplex with 1.7.
    writer.setMinimumPDFVersion(parts.duplex.empty() ? "1.6" : "1.7");
  }
  writer.write();
  output.flush();
}

}  // namespace

// For a press, every page is compressed again. The usual level is slower, and saves little.
extern "C" const FinishPdf deckle_qpdf = (Pl_Flate::setCompressionLevel(4), finish);

}  // namespace deckle
