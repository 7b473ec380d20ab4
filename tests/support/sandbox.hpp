#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "core/diagnostic.hpp"

namespace deckle::test {

/// A temporary folder that is the working directory for as long as it lives, so messages show short paths.
class Sandbox {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  void write(const std::string& name, std::string_view bytes) const;
  [[nodiscard]] std::string read(const std::string& name) const;

 private:
  std::filesystem::path previous_;
  std::filesystem::path folder_;
};

/// A line for each diagnostic: "file:line:column: message [hint]".
std::string summary(const std::vector<Diagnostic>& diagnostics);

/// The summary of the Error that `action` throws, or "no error".
std::string error_of(const std::function<void()>& action);

}  // namespace deckle::test
