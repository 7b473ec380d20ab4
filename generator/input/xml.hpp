#pragma once

#include <exception>
#include <memory>
#include <string_view>

struct XML_ParserStruct;

namespace deckle {

/// Streams XML through Expat, and carries what an event throws around it. No external entity or DTD is ever read.
/// Names keep their prefixes, which need not be declared.
class XmlParser {
 public:
  virtual ~XmlParser() = default;

 protected:
  enum class Fault { none, unknown_entity, excess_entities, repeated_attribute, other };

  XmlParser();

  /// Calls the events for the next piece of the document.
  [[nodiscard]] Fault parse(std::string_view piece, bool is_last);
  /// The fault in Expat's words.
  [[nodiscard]] std::string_view reason() const;
  /// Of the event or the fault, in the document; within an entity, of the reference to it.
  [[nodiscard]] std::size_t offset() const;
  /// Lets entities add `most` bytes to a document of `size`.
  void limit_entities(std::size_t size, std::size_t most);

 private:
  /// `attributes` are names and values in turn, and then null.
  virtual void open(std::string_view name, const char* const* attributes) = 0;
  virtual void close(std::string_view name) = 0;
  /// One text may come in several pieces.
  virtual void text(std::string_view piece) = 0;
  virtual void instruction(std::string_view /*target*/, std::string_view /*words*/) {}
  virtual void doctype(bool /*has_definitions*/) {}
  virtual void entity(std::string_view /*name*/, std::string_view /*value*/) {}
  virtual void end_doctype() {}

  template <auto Event, typename... Arguments>
  static void guarded(void* data, Arguments... arguments);

  std::unique_ptr<XML_ParserStruct, void (*)(XML_ParserStruct*)> parser_;
  std::exception_ptr failure_;
};

}  // namespace deckle
