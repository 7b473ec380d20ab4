#include "render/pdf_finish.hpp"

#include <dlfcn.h>

#include <future>

#include "core/diagnostic.hpp"
#include "core/program.hpp"

namespace deckle {
namespace {

struct Module {
  const PdfFinisher* finisher = nullptr;
  std::string failure;
};

/// The module lies beside the program until that is installed. It is never unloaded.
Module load() {
  constexpr std::string_view name = "deckle-qpdf.so";
  std::filesystem::path path = program_folder() / name;
  if (std::error_code error; !std::filesystem::exists(path, error))
    path = program_folder() / DECKLE_LIB_FROM_BIN / name;
  void* library = ::dlopen(path.c_str(), RTLD_LAZY);
  const void* finisher = library ? ::dlsym(library, "deckle_pdf_finisher") : nullptr;
  return {static_cast<const PdfFinisher*>(finisher), finisher ? "" : ::dlerror()};
}

const std::shared_future<Module>& loading() {
  static const std::shared_future<Module> module = std::async(std::launch::async | std::launch::deferred, load);
  return module;
}

}  // namespace

void preload_pdf_finisher() { loading(); }

std::string finish_pdf(const PdfDrafts& drafts, const std::vector<PageBoxes>& boxes, const std::string& title) {
  const Module& module = loading().get();
  if (!module.finisher) {
    throw Error({}, "cannot load the PDF writer: " + module.failure, "a part of Deckle is missing; install it again");
  }
  return (*module.finisher)(drafts, boxes, title);
}

}  // namespace deckle
