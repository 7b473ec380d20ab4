#include "render/pdf_finish.hpp"

#define POINTERHOLDER_TRANSITION 4
#include <deque>
#include <map>
#include <qpdf/Buffer.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

namespace deckle {
namespace {

using Object = QPDFObjectHandle;

Object to_array(const PdfBox& box) { return Object::newArray(Object::Rectangle(box[0], box[1], box[2], box[3])); }

/// Keeps the documents open, since qpdf copies a stream's bytes only when it writes them.
class Documents {
 public:
  QPDF& open(const std::string& bytes) {
    QPDF& pdf = open_.emplace_back();
    pdf.setSuppressWarnings(true);
    pdf.processMemoryFile("draft", bytes.data(), bytes.size());
    return pdf;
  }

 private:
  std::deque<QPDF> open_;
};

Object objects_of(Object resources) {
  return resources.isDictionary() ? resources.getKey("/XObject") : Object::newNull();
}

std::string raw_bytes(Object stream) {
  const auto buffer = stream.getRawStreamData();
  return {reinterpret_cast<const char*>(buffer->getBuffer()), buffer->getSize()};
}

/// Finds stand-ins by their content, which Cairo writes alike in every document.
class ArtLinker {
 public:
  ArtLinker(QPDF& pdf, QPDF& originals) : pdf_(pdf) {
    const auto only_form = [](Object page) { return objects_of(page.getKey("/Resources")).getDictAsMap(); };
    const std::vector<Object> pages = originals.getAllPages();
    for (std::size_t page = 0; page + 1 < pages.size(); page += 2) {
      const auto stand_in = only_form(pages[page]);
      const auto art = only_form(pages[page + 1]);
      if (stand_in.size() != 1 || art.size() > 1) {
        throw std::logic_error("this version of Cairo writes pictures in an unexpected way");
      }
      // Cairo leaves out a picture that has nothing in it.
      art_[raw_bytes(stand_in.begin()->second)] =
          art.empty() ? empty_form() : pdf.copyForeignObject(art.begin()->second);
    }
  }

  /// Goes down into groups, which have resources of their own.
  void link(const Object& resources) {
    Object objects = objects_of(resources);
    if (!objects.isDictionary()) return;
    for (auto& [name, object] : objects.getDictAsMap()) {
      if (!object.isFormXObject()) continue;
      const auto [known, is_new] = replacements_.try_emplace(object.getObjGen(), object);
      if (is_new) {
        const auto art = art_.find(raw_bytes(object));
        if (art != art_.end()) known->second = art->second;
        if (art == art_.end()) link(object.getDict().getKey("/Resources"));
      }
      objects.replaceKey(name, known->second);
    }
  }

 private:
  Object empty_form() {
    Object form = Object::newStream(&pdf_, "");
    form.replaceDict(Object::parse("<< /Type /XObject /Subtype /Form /BBox [0 0 1 1] /Length 0 >>"));
    return form;
  }

  QPDF& pdf_;
  std::map<std::string, Object> art_;
  std::map<QPDFObjGen, Object> replacements_;
};

}  // namespace

std::string finish_pdf(const PdfDrafts& drafts, const std::vector<PageBoxes>& boxes, const std::string& title) {
  Documents documents;
  QPDF& pdf = documents.open(drafts.runs.front());
  for (std::size_t run = 1; run < drafts.runs.size(); ++run) {
    for (const Object& page : documents.open(drafts.runs[run]).getAllPages()) pdf.addPage(page, false);
  }
  if (!drafts.originals.empty()) {
    ArtLinker linker(pdf, documents.open(drafts.originals));
    for (Object page : pdf.getAllPages()) linker.link(page.getKey("/Resources"));
  }
  std::vector<Object> pages = pdf.getAllPages();
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    if (const auto& trim = boxes[i].trim) pages.at(i).replaceKey("/TrimBox", to_array(*trim));
    if (const auto& bleed = boxes[i].bleed) pages.at(i).replaceKey("/BleedBox", to_array(*bleed));
  }
  pdf.getRoot().replaceKey("/ViewerPreferences", Object::parse("<< /PrintScaling /None >>"));
  Object info = Object::parse("<< /Creator (Deckle) >>");
  info.replaceKey("/Title", Object::newUnicodeString(title));
  pdf.getTrailer().replaceKey("/Info", pdf.makeIndirectObject(info));

  QPDFWriter writer(pdf);
  writer.setOutputMemory();
  writer.setDecodeLevel(qpdf_dl_none);
  writer.setObjectStreamMode(qpdf_o_generate);
  writer.setDeterministicID(true);
  // PrintScaling came with 1.6.
  writer.setMinimumPDFVersion("1.6");
  writer.write();
  const auto buffer = writer.getBufferSharedPointer();
  return {reinterpret_cast<const char*>(buffer->getBuffer()), buffer->getSize()};
}

}  // namespace deckle
