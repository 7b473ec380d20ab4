#include "input/xml.hpp"

// Without this, the header hides the limits on entities.
#define XML_DTD
#include <expat.h>

namespace deckle {

template <auto Event, typename... Arguments>
void XmlParser::guarded(void* data, Arguments... arguments) {
  XmlParser& self = *static_cast<XmlParser*>(data);
  try {
    if (!self.failure_) (self.*Event)(arguments...);
  } catch (...) {
    self.failure_ = std::current_exception();
    XML_StopParser(self.parser_.get(), XML_FALSE);
  }
}

XmlParser::XmlParser() : parser_(XML_ParserCreate(nullptr), XML_ParserFree) {
  XML_Parser parser = parser_.get();
  if (!parser) throw std::bad_alloc();
  XML_SetUserData(parser, this);
  XML_SetElementHandler(parser, guarded<&XmlParser::open>, guarded<&XmlParser::close>);
  XML_SetProcessingInstructionHandler(parser, guarded<&XmlParser::instruction>);
  XML_SetCharacterDataHandler(parser, [](void* data, const char* piece, int size) {
    guarded<&XmlParser::text>(data, std::string_view(piece, static_cast<std::size_t>(size)));
  });
  XML_SetStartDoctypeDeclHandler(parser, [](void* data, const char*, const char*, const char*, int has_definitions) {
    guarded<&XmlParser::doctype>(data, has_definitions != 0);
  });
  XML_SetEndDoctypeDeclHandler(parser, guarded<&XmlParser::end_doctype>);
  XML_SetEntityDeclHandler(parser, [](void* data, const char* name, int, const char* value, int size, auto...) {
    if (value) guarded<&XmlParser::entity>(data, name, std::string_view(value, static_cast<std::size_t>(size)));
  });
  // Expat would pass over an external entity without a word.
  XML_SetExternalEntityRefHandler(parser, [](auto...) -> int { return XML_STATUS_ERROR; });
}

XmlParser::Fault XmlParser::parse(std::string_view piece, bool is_last) {
  XML_Parse(parser_.get(), piece.data(), static_cast<int>(piece.size()), is_last ? 1 : 0);
  if (failure_) std::rethrow_exception(failure_);
  switch (XML_GetErrorCode(parser_.get())) {
    case XML_ERROR_NONE: return Fault::none;
    case XML_ERROR_UNDEFINED_ENTITY:
    case XML_ERROR_EXTERNAL_ENTITY_HANDLING:
    case XML_ERROR_ATTRIBUTE_EXTERNAL_ENTITY_REF: return Fault::unknown_entity;
    case XML_ERROR_RECURSIVE_ENTITY_REF:
    case XML_ERROR_AMPLIFICATION_LIMIT_BREACH: return Fault::excess_entities;
    case XML_ERROR_DUPLICATE_ATTRIBUTE: return Fault::repeated_attribute;
    default: return Fault::other;
  }
}

std::string_view XmlParser::reason() const { return XML_ErrorString(XML_GetErrorCode(parser_.get())); }

// Expat 2.9 has a wider call for files of over 2 GB, which earlier releases lack.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
std::size_t XmlParser::offset() const { return static_cast<std::size_t>(XML_GetCurrentByteIndex(parser_.get())); }
#pragma GCC diagnostic pop

void XmlParser::limit_entities(std::size_t size, std::size_t most) {
  // Expat stops once both are passed. It may count an attribute twice, which the ratio allows for.
  XML_SetBillionLaughsAttackProtectionActivationThreshold(parser_.get(), size + most);
  XML_SetBillionLaughsAttackProtectionMaximumAmplification(parser_.get(),
                                                           1 + static_cast<float>(most) / static_cast<float>(2 * size));
}

}  // namespace deckle
