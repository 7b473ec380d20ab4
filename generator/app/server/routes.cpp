#include "app/server/routes.hpp"

#include <algorithm>

#include "app/common/console.hpp"
#include "app/server/describe.hpp"
#include "app/server/face_layers.hpp"
#include "app/server/playtesting.hpp"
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

HttpResponse json(const Value& value) { return {HttpResponse::ok, value.to_json(), "application/json"}; }

const HttpResponse no_such_page{HttpResponse::not_found, "There is no such page\n"};
const HttpResponse no_secret{
    HttpResponse::forbidden,
    "Open the whole address that 'deckle serve' printed. It holds a secret, which is new at each start.\n"};

}  // namespace

Routes::Routes(const Arguments& arguments) : deck_(arguments), snapshots_(deck_), printing_(deck_) {
  if (arguments.has("--edit")) editor_.emplace(deck_, snapshots_);
  const std::vector<Diagnostic> problems = snapshots_.latest(Arguments())->problems;
  // No edit will mend a mistyped flag.
  if (!problems.empty() && Error(problems).blames_command_line()) throw Error(problems);
  report(problems);
}

HttpResponse Routes::answer(const HttpRequest& request) {
  constexpr std::string_view faces = "/face/";
  if (!is_local(request.host)) return {HttpResponse::forbidden, "Deckle answers only as 127.0.0.1 or localhost\n"};
  if (!secret_.admits(request)) return no_secret;
  // A link on any site may open the page: it is the same for every deck, and its address says only where to look.
  for (const auto& [file, text] : embedded::page_files) {
    if (request.is_post || request.path != (file == "index.html" ? "/" : "/" + std::string(file))) continue;
    HttpResponse page{HttpResponse::ok, std::string(text), media_type(file)};
    if (secret_.is_in(request)) page.cookie = secret_.cookie_for(request);
    return page;
  }
  if (!is_from_own_page(request)) return {HttpResponse::forbidden, "Deckle answers only its own page\n"};
  try {
    if (request.is_post) return post(request);
    return request.path.starts_with(faces) ? face(request.path.substr(faces.size()), request.form) : no_such_page;
  } catch (const Error& error) {
    return {HttpResponse::refused, text_of(error)};
  }
}

HttpResponse Routes::post(const HttpRequest& request) {
  const std::string& path = request.path;
  const Arguments& form = request.form;
  if (path == "/deck") {
    const std::string known = form.text("known");
    const SnapshotPtr snapshot = snapshots_.latest(controls_in(form), known);
    if (snapshot->version == known) return {HttpResponse::unchanged};
    rasterizers_.clear();
    return {HttpResponse::ok, snapshot->json, "application/json"};
  }
  if (path == "/layers") return json(FaceLayers(snapshots_.latest(controls_in(form))->shown, form).describe());
  if (path == "/command")
    return {HttpResponse::ok, deck_.command_for(form, snapshots_.latest(controls_in(form))->shown.get())};
  if (path == "/sheets") return json(printing_.sheets(form));
  if (path == "/pdf") return {HttpResponse::ok, printing_.pdf(form), "application/pdf"};
  if (path == "/export") return {HttpResponse::ok, printing_.exported(form), "application/octet-stream"};
  if (path == "/odds") return json(odds_for(deck_, form));
  if (path == "/simulate") return simulation_for(deck_, form);
  if (path == "/rate") return rating_for(deck_, form);
  if (path != "/edit") return no_such_page;
  if (editor_ && secret_.is_in(request)) return json(editor_->act(form));
  return {HttpResponse::forbidden, "To edit, start 'deckle serve' with --edit, and open the address that it prints\n"};
}

HttpResponse Routes::face(const std::string& name, const Arguments& form) {
  constexpr double fewest_pixels = 32;
  constexpr double most_pixels = 4800;
  std::shared_ptr<const Drawings> drawings = snapshots_.showing(name);
  const bool has_guides = drawings && form.text("guides") == "1";
  if (!drawings) drawings = printing_.showing(name);
  if (!drawings) return {HttpResponse::not_found, "No card looks like that\n"};
  Sheet sheet = drawings->by_name.at(name);
  if (has_guides) {
    Sheet wider = face_sheet(*sheet.faces.front().scene, design_bleed_mm);
    for (const Item& mark : sheet.overlay) wider.overlay.push_back({mark.content, wider.faces.front().transform});
    add_guides(sheet = std::move(wider));
  }
  const double pixels = std::clamp(parse_number(form.text("pixels")).value_or(0), fewest_pixels, most_pixels);
  return {HttpResponse::ok, rasterizers_.draw(sheet, *drawings->pictures, drawings->press.get(), pixels), "image/png",
          true};
}

}  // namespace deckle
