#include "app/server/served_game.hpp"

#include "app/server/editing/card_table.hpp"
#include "app/server/editing/constants.hpp"
#include "app/server/editing/draws.hpp"
#include "app/server/playtesting.hpp"
#include "core/json.hpp"
#include "core/length.hpp"
#include "deck/deck_keys.hpp"

namespace deckle {
namespace {

Value describe_forms(const ShownDeck* deck) {
  Map draws;
  for (const KeyTable* table : draw_keys()) draws.set(std::string(table->marker), describe_keys(*table));
  const auto names_of = [](std::span<const NamedSize> sizes) {
    return list_of(mapped<std::string>(sizes, &NamedSize::name));
  };
  Names fonts;
  if (deck) Diagnostics().attempt([&] { fonts = deck->open.project.assets().fonts().families(); });
  return Value(Map{{"print", describe_keys(print_keys())},
                   {"draws", Value(draws)},
                   {"sizes", names_of(card_sizes())},
                   {"shapes", list_of({card_shape_names.begin(), card_shape_names.end()})},
                   {"papers", names_of(paper_sizes())},
                   {"fonts", list_of(fonts)}});
}

}  // namespace

HttpResponse json_response(const Value& value) { return {HttpResponse::ok, value.to_json(), "application/json"}; }

std::optional<HttpResponse> ServedGame::answer(const HttpRequest& request) {
  const std::string& path = request.path;
  const Arguments& form = request.form;
  const auto shown = [&] { return snapshots_.latest(controls_in(form))->shown; };
  if (path == "/deck") {
    const std::string known = form.text("known");
    const SnapshotPtr snapshot = snapshots_.latest(controls_in(form), known);
    return snapshot->version == known ? HttpResponse{HttpResponse::unchanged}
                                      : HttpResponse{HttpResponse::ok, snapshot->json, "application/json"};
  }
  if (path == "/keys") return json_response(describe_forms(snapshots_.latest(Arguments())->shown.get()));
  if (path == "/layers") return json_response(FaceLayers(shown(), form).describe());
  if (path == "/command") return HttpResponse{HttpResponse::ok, deck_.command_for(form, shown().get())};
  if (path == "/sheets") return json_response(printing_.sheets(form));
  if (path == "/pdf") return HttpResponse{HttpResponse::ok, printing_.pdf(form), "application/pdf"};
  if (path == "/export") return HttpResponse{HttpResponse::ok, printing_.exported(form), "application/octet-stream"};
  if (path == "/cuts") return HttpResponse{HttpResponse::ok, printing_.cut_files(form), "application/octet-stream"};
  if (path == "/release") return HttpResponse{HttpResponse::ok, printing_.release(form), "application/zip"};
  if (path == "/odds") return json_response(odds_for(deck_, form));
  if (path == "/simulate") return simulation_for(deck_, form);
  if (path == "/tune") return tuning_for(deck_, form);
  if (path == "/rate") return rating_for(deck_, form);
  if (path == "/edit") return json_response(editor_.act(form, request.upload));
  Workbench bench(deck_, snapshots_, form, {});
  if (path == "/constant") return json_response(describe_constant(bench));
  if (path == "/table")
    return json_response(CardTable(bench.project(), form.text("group"), bench.revision()).describe());
  if (path == "/draws") return json_response(describe_draws(bench.project()));
  return std::nullopt;
}

std::shared_ptr<const Drawings> ServedGame::showing(const std::string& name) const {
  const auto faces = snapshots_.showing(name);
  return faces ? faces : printing_.showing(name);
}

}  // namespace deckle
