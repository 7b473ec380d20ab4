#include "app/server/site.hpp"

#include <algorithm>

#include "app/cli/console.hpp"
#include "app/cli/diagnostic_text.hpp"
#include "app/server/controls.hpp"
#include "core/numbers.hpp"
#include "embedded/page_files.hpp"

namespace deckle {
namespace {

const char* media_type(std::string_view file) {
  if (file.ends_with(".html")) return "text/html; charset=utf-8";
  if (file.ends_with(".css")) return "text/css; charset=utf-8";
  return file.ends_with(".js") ? "text/javascript; charset=utf-8" : "image/svg+xml";
}

/// Another name is a site that has pointed its DNS here. The port is free, since a tunnel may change it.
bool is_local(std::string_view host) {
  const std::string_view name = host.substr(0, host.rfind(':'));
  return name == "127.0.0.1" || name == "localhost";
}

/// Whatever carries controls is a POST, for which every browser sends an Origin.
bool is_from_own_page(const HttpRequest& request) {
  return (request.origin.empty() || request.origin == "http://" + request.host) &&
         has({"", "same-origin", "none"}, request.fetch_site);
}

std::string value_in(const Form& form, const std::string& name) {
  const auto found = form.find(name);
  return found == form.end() ? "" : found->second;
}

}  // namespace

Site::Site(Arguments arguments) : deck_(std::move(arguments)), snapshots_(deck_) {
  const std::vector<Diagnostic> problems = snapshots_.latest(Controls())->problems;
  // No edit will mend a mistyped flag.
  if (!problems.empty() && Error(problems).blames_command_line()) throw Error(problems);
  report(problems);
}

HttpResponse Site::answer(const HttpRequest& request) {
  constexpr std::string_view faces = "/face/";
  if (!is_local(request.host)) return {HttpResponse::forbidden, "Deckle answers only as 127.0.0.1 or localhost\n"};
  // A link on any site may open the page: it is the same for every deck, and reads nothing from its address.
  for (const auto& [file, text] : embedded::page_files) {
    if (request.is_post || request.path != (file == "index.html" ? "/" : "/" + std::string(file))) continue;
    return {HttpResponse::ok, std::string(text), media_type(file)};
  }
  if (!is_from_own_page(request)) return {HttpResponse::forbidden, "Deckle answers only its own page\n"};
  try {
    if (request.is_post && request.path == "/deck") return deck(request.form);
    if (request.is_post && request.path == "/pdf") {
      return {HttpResponse::ok, deck_.pdf(Controls(request.form)), "application/pdf"};
    }
    if (!request.is_post && request.path.starts_with(faces)) {
      return face(request.path.substr(faces.size()), request.form);
    }
  } catch (const Error& error) {
    std::string text;
    for (const Diagnostic& problem : error.diagnostics()) text += to_string(problem);
    return {HttpResponse::refused, text};
  }
  return {HttpResponse::not_found, "There is no such page\n"};
}

HttpResponse Site::deck(const Form& form) {
  const std::string known = value_in(form, "known");
  const SnapshotPtr snapshot = snapshots_.latest(Controls(form), known);
  if (snapshot->version == known) return {HttpResponse::unchanged};
  rasterizers_.clear();
  return {HttpResponse::ok, snapshot->json, "application/json"};
}

HttpResponse Site::face(const std::string& fingerprint, const Form& form) {
  constexpr double fewest_pixels = 32;
  constexpr double most_pixels = 2400;
  const auto shown = snapshots_.showing(fingerprint);
  if (!shown) return {HttpResponse::not_found, "No card looks like that\n"};
  const double pixels = std::clamp(parse_number(value_in(form, "pixels")).value_or(0), fewest_pixels, most_pixels);
  return {HttpResponse::ok,
          rasterizers_.draw(shown->scenes.at(fingerprint), *shown->pictures, pixels, value_in(form, "guides") == "1"),
          "image/png", true};
}

}  // namespace deckle
