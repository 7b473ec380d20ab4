#include "input/tables/table.hpp"

#include "input/tables/csv.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace deckle {
namespace {

std::vector<Record> records_of(const std::string& bytes, const std::string& file = "cards.csv",
                               const Names& columns = {}) {
  const test::Sandbox sandbox;
  sandbox.write(file, bytes);
  Files files;
  return Tables(files).read({{file}, {columns}}).records;
}

std::string read(const std::string& bytes, const std::string& file = "cards.csv", const Names& columns = {}) {
  std::string result;
  const std::string error = test::error_of([&] {
    for (const Record& record : records_of(bytes, file, columns)) result += Value(record.fields).to_json();
  });
  return error == "no error" ? result : error.substr(0, error.find(" ["));
}

std::string utf16(std::u16string_view text) { return {reinterpret_cast<const char*>(text.data()), 2 * text.size()}; }

TEST_CASE("a table reads the same however it was saved") {
  const std::string expected =
      R"({"name": "Café", "mana_cost": 1.5, "text": "a, b;\n\"c\""}{"name": "Orc", "mana_cost": -2, "text": ""})";
  const std::string cell = "\"a, b;\n\"\"c\"\"\"";
  const std::string body = "Name,Mana Cost,Text\nCafé,1.5," + cell + "\nOrc,-2,\n";
  for (const std::string& bytes :
       {body, "\xEF\xBB\xBF" + body, "My cards\n\n" + body + "\n,,\n", "\"My cards, v2\",,\n,,\n" + body,
        "Name;Mana Cost;Text\nCafé;1,5;" + cell + "\nOrc;-2;\n",
        "sep=;\nName;Mana Cost;Text;;\n;;;;\nCafé;1,5;" + cell + ";;\nOrc;−2;;;",
        "NAME\t mana  cost \ttext\nCafé\t1,5\t" + cell + "\nOrc\t-2\n",
        ",Name, Mana-Cost, Text\n,Café , \"1,5\", " + cell + "\n,Name,Mana Cost,Text\n,Orc\u00A0,'-2\n",
        std::string("Name,Mana Cost,Text\r\nCaf\xE9,1.5,\"a, b;\r\n\"\"c\"\"\"\r\nOrc,-2,\r\n"),
        std::string("Name,Mana Cost,Text\rCafé,1.5,\"a, b;\r\"\"c\"\"\"\rOrc,-2,\r"),
        utf16(u"\uFEFFName\tMana Cost\tText\r\nCafé\t1.5\t\"a, b;\n\"\"c\"\"\"\r\nOrc\t-2\t\r\n")}) {
    CAPTURE(bytes);
    CHECK(read(bytes) == expected);
  }
  CHECK(read(body, "cards.tsv") == expected);
  CHECK(read("Café,1.5," + cell + "\nOrc,-2\n", "cards.csv", {"name", "Mana Cost", "text"}) == expected);
  CHECK(
      read(
          R"([{"Name": "Caf\u00e9", "Mana Cost": 1.5, "text": "a, b;\n\"c\""}, {"name": "Orc", "mana_cost": -2, "text": ""}])",
          "cards.json") == expected);
  CHECK(read("- {Name: Café, Mana Cost: 1.5, text: \"a, b;\\n\\\"c\\\"\"}\n- {name: Orc, mana_cost: -2, text: ''}",
             "cards.yml") == expected);
}

TEST_CASE("cells keep their look, and are never evaluated") {
  const Map fields = records_of("a,b,c,d,e,Größe\n+1,007,FALSE,${1+1},1 200,\"=\"\"042\"\"\"\n").at(0).fields;
  CHECK(Value(fields).to_json() == R"({"a": 1, "b": 7, "c": false, "d": "${1+1}", "e": 1200, "größe": 42})");
  Names typed;
  for (const auto& field : fields) typed.push_back(field.second.to_text());
  CHECK(typed == Names{"+1", "007", "FALSE", "${1+1}", "1 200", "042"});
}

TEST_CASE("thousands are told from decimals by the rest of the file") {
  CHECK(read("a;b\n1,500;x\n0,25;y") == R"({"a": 1.5, "b": "x"}{"a": 0.25, "b": "y"})");
  CHECK(read("a;b\n1.500;0,25") == R"({"a": 1500, "b": 0.25})");
  CHECK(read("a,b\n\"1,500\",0.25") == R"({"a": 1500, "b": 0.25})");
  CHECK(read("a,b\n1.500,\"1,2,3\"") == R"({"a": 1.5, "b": "1,2,3"})");
  CHECK(read("a;b\nx;1,500") == "cards.csv:2:1: in row 2, column 'b', '1,500' could have decimals or thousands");
}

TEST_CASE("a file of one column is one column") {
  CHECK(read("Word\nsun; moon\nsea\nsky\n") == R"({"word": "sun; moon"}{"word": "sea"}{"word": "sky"})");
  CHECK(read("Word\nsun, moon\nsea\nsky\n") == "cards.csv:2:1: row 2 has 'moon' in column 2, which has no name");
}

TEST_CASE("what could be misread is refused, with its row") {
  CHECK(read("a,b\n\"x\ny\",1\nDraw, then pass,2\n") == "cards.csv:4:1: row 3 has '2' in column 3, which has no name");
  CHECK(read("a,b\nx,\"open\ny,2\n") == "cards.csv:2:3: in row 2, the quote that opens this cell is never closed");
  CHECK(read("a,b\nx,\"Hi\" she said\n") ==
        "cards.csv:2:3: in row 2, the quote that opens this cell closes before the cell ends");
  CHECK(read("a,b;c\nd,e;f\n") == "cards.csv:1:1: commas and semicolons would both make a table of this file");
  CHECK(read("Orc,2\nElf,3\n") == "cards.csv:1:1: row 1 should name the columns, but holds the number 2");
  CHECK(read("Cost,cost\n1,2\n") ==
        "cards.csv:1:1: row 1 has two columns, 'Cost' and 'cost', that would both be $cost");
  CHECK(read("a,b\nx,#NAME?\n") ==
        "cards.csv:2:1: in row 2, column 'b', '#NAME?' is a spreadsheet's error, not a value");
  CHECK(read("a,b\nx,1\ny,2\nTotal,3\n") == "cards.csv:4:1: row 4 looks like a total, not a card");
  CHECK(read("a,b\nx,1\n,\nDraft only,\n") == "cards.csv:4:1: row 4 looks like a note under the table, not a card");
  CHECK(read("a,b,c\nx,1,one\nline\ny,2,z\n") == "cards.csv:3:1: row 3 has 1 cell where the table has 3");
  CHECK(read("\n") == "cards.csv: this file is empty");
  CHECK(read("PK\x03\x04...", "cards.xlsx") ==
        "cards.xlsx: this workbook cannot be read: its list of parts is missing, as when a file is cut short");
  CHECK(read("...", "cards.xls") == "deckle: 'cards.xls' is a kind of workbook that Deckle cannot read");
}

TEST_CASE("rows are numbered as the spreadsheet numbers them") {
  CHECK(records_of("sep=,\nTitle\n\na,b\n\"x\ny\",1\nz,2").at(1).label == "cards.csv row 5");
}

TEST_CASE("no written cell is a formula, and each reads back as it was") {
  const Names cells{"=1+1", "+1", "-2", "- item", "@home", "a,b", "say \"hi\"", "two\nlines"};
  CHECK(csv_line(cells) == "'=1+1,'+1,-2,'- item,'@home,\"a,b\",\"say \"\"hi\"\"\",\"two\nlines\"\r\n");
  const auto records = records_of("a,b,c,d,e,f,g,h\n" + csv_line(cells));
  Names back;
  for (const auto& field : records.at(0).fields) back.push_back(field.second.to_text());
  CHECK(back == cells);
  CHECK(records_of("a,b\n" + csv_line({" =1", "x"})).at(0).fields.find("a")->to_text().ends_with("=1"));
  CHECK(records_of("a,b\n" + csv_line({" =1", "x"})).at(0).fields.find("a")->to_text().find('\'') == nowhere);
}

TEST_CASE("two words for true are text") {
  CHECK(records_of("a,b\ntrue wahr,x\n").at(0).fields.find("a")->to_text() == "true wahr");
}

}  // namespace
}  // namespace deckle
