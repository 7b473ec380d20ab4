#include "render/pdf_finish.hpp"

#define POINTERHOLDER_TRANSITION 4
#include <qpdf/Buffer.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

#include "core/length.hpp"

namespace deckle {
namespace {

using Object = QPDFObjectHandle;

/// PDF measures in points from the bottom left.
Object pdf_box(const Box& box, Size page) {
  return Object::newArray(Object::Rectangle(box.x / mm_per_point, (page.height - box.bottom()) / mm_per_point,
                                            box.right() / mm_per_point, (page.height - box.y) / mm_per_point));
}

}  // namespace

std::string finish_pdf(const std::string& draft, const std::vector<Sheet>& sheets, const std::string& title) {
  QPDF pdf;
  pdf.setSuppressWarnings(true);
  pdf.processMemoryFile("sheets", draft.data(), draft.size());
  while (pdf.getAllPages().size() > sheets.size()) pdf.removePage(pdf.getAllPages().front());
  std::vector<Object> pages = pdf.getAllPages();
  for (std::size_t i = 0; i < sheets.size(); ++i) {
    if (const auto& trim = sheets[i].trim_box) pages.at(i).replaceKey("/TrimBox", pdf_box(*trim, sheets[i].size));
    if (const auto& bleed = sheets[i].bleed_box) pages.at(i).replaceKey("/BleedBox", pdf_box(*bleed, sheets[i].size));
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
