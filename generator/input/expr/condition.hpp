#pragma once

#include "core/diagnostic.hpp"
#include "input/expr/scope.hpp"

/// All text and all numbers are true in a test, and so are the cells with which people mean false.
namespace deckle {

/// Whether the text is "no" or "false", in one of the commoner languages.
bool says_no(std::string_view text);

/// Throws if a test at `where` took such text for true. `term` is the Lua that gave it.
void refuse_no(const Value& value, std::string_view term, const Location& where);

/// Looks at what a test takes for true or false, which are its bare_terms(). Throws for a "no", and for an "n" in a
/// column of y and n. Gives a warning for a 0 in a column of 0s and 1s.
std::optional<Diagnostic> vet_terms(const Names& terms, const Scope& scope, const Location& where);

/// For Card::yes_no_fields.
std::shared_ptr<const Names> yes_no_fields_of(const std::vector<const Map*>& rows);

}  // namespace deckle
