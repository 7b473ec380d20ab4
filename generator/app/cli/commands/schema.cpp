#include "project/schema.hpp"

#include "app/cli/command.hpp"

namespace deckle {

Command schema_command() {
  return {"schema",
          "Print a JSON Schema, with which editors complete and check your files",
          {"deckle schema deck > deck.schema.json", "deckle schema template > template.schema.json"},
          {{"KIND", "", "deck or template", Option::Use::required}},
          [](const Arguments& arguments, Files& /*files*/) {
            print_text(json_schema(arguments.get_or("KIND", "").choice<FileKind>(file_kind_names)));
          }};
}

}  // namespace deckle
