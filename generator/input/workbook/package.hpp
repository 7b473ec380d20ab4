#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "core/diagnostic.hpp"

namespace deckle {

/// The start of an XML element. Its name, and those of its attributes, come without their prefixes.
class Tag {
 public:
  Tag(std::string_view name, const char* const* attributes) : name_(name), attributes_(attributes) {}

  [[nodiscard]] std::string_view name() const { return name_; }
  /// Empty if there is no such attribute. Where two prefixes share a name, ask with the prefix.
  [[nodiscard]] std::string_view operator[](std::string_view attribute) const;
  [[nodiscard]] std::optional<std::size_t> count(std::string_view attribute) const;
  [[nodiscard]] std::optional<bool> flag(std::string_view attribute) const;

 private:
  std::string_view name_;
  const char* const* attributes_;
};

class XmlHandler {
 public:
  virtual ~XmlHandler() = default;

  /// False skips the element: all that it holds, and its end.
  virtual bool open(const Tag& tag) = 0;
  virtual void close(std::string_view /*name*/) {}
  /// One text may come in several pieces.
  virtual void text(std::string_view /*piece*/) {}
};

/// A zip file of XML parts. They are streamed, since a sheet may hold millions of empty cells.
class Package {
 public:
  /// `bytes` must outlive it.
  Package(const std::filesystem::path& path, std::string_view bytes);
  ~Package();

  [[nodiscard]] const SourcePtr& source() const { return source_; }
  /// Case does not matter, nor which way a slash leans.
  [[nodiscard]] bool has(const std::string& part) const;
  void read(const std::string& part, XmlHandler& handler);
  /// A part of any kind, piece by piece.
  void unpack(const std::string& part, const std::function<void(std::string_view)>& take);

  [[nodiscard]] Error damaged(const std::string& detail) const;
  /// `limit` is such as "64 MB of text".
  [[nodiscard]] Error too_large(const std::string& limit) const;

 private:
  struct Zip;

  SourcePtr source_;
  std::unique_ptr<Zip> zip_;
  std::size_t unpacked_ = 0;
};

}  // namespace deckle
