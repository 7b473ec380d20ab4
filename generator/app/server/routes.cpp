#include "app/server/routes.hpp"

#include <algorithm>

#include "app/common/console.hpp"
#include "app/server/describe.hpp"
#include "core/numbers.hpp"
#include "core/wording.hpp"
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

bool makes_changes(const HttpRequest& request) { return is_among(request.path, "/edit /look /create /upload"); }

const HttpResponse no_such_page{HttpResponse::not_found, "There is no such page\n"};
const HttpResponse no_secret{
    HttpResponse::forbidden,
    "Open the whole address that Deckle printed. It holds a secret, which is new at each start.\n"};

}  // namespace

Routes::Routes(const Arguments& arguments)
    : game_(std::make_shared<ServedGame>(arguments, false)), may_write_(arguments.has("--edit")) {
  const std::vector<Diagnostic> problems = game_->problems();
  // No edit will mend a mistyped flag.
  if (!problems.empty() && Error(problems).blames_command_line()) throw Error(problems);
  report(problems);
}

HttpResponse Routes::answer(const HttpRequest& request) {
  constexpr std::string_view faces = "/face/";
  if (!is_local(request.host)) return {HttpResponse::forbidden, "Deckle answers only as 127.0.0.1 or localhost\n"};
  if (!secret_.admits(request)) return no_secret;
  // A link on any site may open the page: it is the same for every deck, and its address says only where to look.
  const std::string first = studio_ && !request.form.has("game") ? "/start.html" : "/index.html";
  for (const auto& [file, text] : embedded::page_files) {
    if (request.is_post || (request.path == "/" ? first : request.path) != "/" + std::string(file)) continue;
    HttpResponse page{HttpResponse::ok, std::string(text), media_type(file)};
    if (secret_.is_in(request)) page.cookie = secret_.cookie_for(request);
    return page;
  }
  if (!is_from_own_page(request)) return {HttpResponse::forbidden, "Deckle answers only its own page\n"};
  try {
    if (request.is_post) return post(request);
    return request.path.starts_with(faces) ? face(request.path.substr(faces.size()), request.form) : no_such_page;
  } catch (const Error& error) {
    const Diagnostic* cause = find_by(error.diagnostics(), Severity::error, &Diagnostic::severity);
    // For a change, the page shows the first paragraph, and the rest on request.
    const bool is_plain = makes_changes(request) && cause;
    return {HttpResponse::refused, (is_plain ? printable(plain_words(*cause)) + "\n\n" : "") + text_of(error)};
  }
}

HttpResponse Routes::post(const HttpRequest& request) {
  if (makes_changes(request) && !(may_write_ && secret_.is_in(request))) {
    return {HttpResponse::forbidden,
            "To edit, start 'deckle studio', or 'deckle serve' with --edit, and open the address that it prints\n"};
  }
  std::optional<HttpResponse> response = studio_ ? studio_->answer(request) : std::nullopt;
  if (!response) response = (studio_ ? studio_->game(request.form.text("game")) : game_)->answer(request);
  if (request.path == "/deck" && response->status == HttpResponse::ok) rasterizers_.clear();
  return std::move(response).value_or(no_such_page);
}

HttpResponse Routes::face(const std::string& name, const Arguments& form) {
  constexpr double fewest_pixels = 32;
  constexpr double most_pixels = 4800;
  const std::shared_ptr<const Drawings> drawings = studio_ ? studio_->showing(name) : game_->showing(name);
  if (!drawings) return {HttpResponse::not_found, "No card looks like that\n"};
  Sheet sheet = drawings->by_name.at(name);
  if (form.text("guides") == "1" && sheet.faces.size() == 1) {
    Sheet wider = face_sheet(*sheet.faces.front().scene, design_bleed_mm);
    for (const Item& mark : sheet.overlay) wider.overlay.push_back({mark.content, wider.faces.front().transform});
    add_guides(sheet = std::move(wider));
  }
  const double pixels = std::clamp(parse_number(form.text("pixels")).value_or(0), fewest_pixels, most_pixels);
  return {HttpResponse::ok, rasterizers_.draw(sheet, *drawings->pictures, drawings->press.get(), pixels), "image/png",
          true};
}

}  // namespace deckle
