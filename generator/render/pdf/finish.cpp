#include "render/pdf/finish.hpp"

#include "core/diagnostic.hpp"
#include "platform/program.hpp"

namespace deckle {
namespace {

FinishPdf load() {
  const ModuleSymbol symbol = load_module(own_file(DECKLE_LIB_FROM_BIN, DECKLE_QPDF_MODULE), "deckle_finish_pdf");
  if (symbol.address) return *static_cast<const FinishPdf*>(symbol.address);
  throw Error({}, "cannot load the PDF writer: " + symbol.failure, "a part of Deckle is missing; install it again");
}

}  // namespace

PdfFinisher::PdfFinisher() : loading_(std::async(std::launch::async | std::launch::deferred, load)) {}

}  // namespace deckle
