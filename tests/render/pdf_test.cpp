#include "render/pdf/pdf.hpp"

#include <cstdlib>

#include "project/pipeline.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace deckle {
namespace {

std::string rasterised(const test::Sandbox& sandbox, const std::string& pdf) {
  sandbox.write("route.pdf", pdf);
  REQUIRE(std::system("pdftoppm -r 50 route.pdf > route.ppm") == 0);
  return sandbox.read("route.ppm");
}

TEST_CASE("stand-ins give the same pixels as drawing the art each time", "[posix: Wine cannot run pdftoppm]") {
  const test::Sandbox sandbox;
  const std::string game = GENERATE("meadowmight", "pyrrameds");
  Files files;
  const Project project({DECKLE_SOURCE_DIR "/decks/" + game + ".yaml", {}, {{"all"}}}, files);
  const LaidOutDeck laid_out(project, project.cards(), Purpose::show_both);
  const auto& faces = laid_out.faces();
  REQUIRE_FALSE(laid_out.problems().has_errors());
  std::vector<Sheet> sheets;
  for (std::size_t card = 0; card < faces.size(); card += 5) {
    sheets.push_back(face_sheet(*faces[card].side(card == 0 ? Side::back : Side::front), 2));
  }
  const std::string plain =
      rasterised(sandbox, to_bytes(draw_pdf(sheets, laid_out.pictures(), {game, 600, false, PdfRoute::plain})));
  CHECK(plain.size() > sheets.size() * 100 * 100 * 3);
  const bool same =
      plain ==
      rasterised(sandbox, to_bytes(draw_pdf(sheets, laid_out.pictures(), {game, 600, false, PdfRoute::stand_ins})));
  CHECK(same);
}

}  // namespace
}  // namespace deckle
