#pragma once

#include "input/yaml/node.hpp"
#include "platform/files.hpp"

namespace deckle {

/// Parses one YAML document. Beyond syntax errors it refuses duplicate keys, anything past a limit, and what
/// YAML would silently read otherwise than it was meant, such as `fill: #ff0000`.
NodePtr parse_yaml(const SourcePtr& source);

NodePtr read_yaml(Files& files, const std::filesystem::path& path, std::string_view what, const Location& asked_at);

}  // namespace deckle
