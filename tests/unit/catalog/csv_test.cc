#include "catalog/csv.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "base/text.h"
#include "refusal.h"

namespace amble {
namespace {

using Rows = std::vector<std::vector<std::string>>;

Rows RowsOf(std::string_view text) {
  Rows rows;
  ReadCsv(text, ',', [&](CsvRow row) { rows.emplace_back(row.begin(), row.end()); });
  return rows;
}

TEST(Csv, ReadsQuotesAndSkipsEmptyRows) {
  EXPECT_EQ(RowsOf("a, \"b,\"\"\nc\"\r\n,,\n\n6\" nail,d"),
            (Rows{{"a", "b,\"\nc"}, {"6\" nail", "d"}}));
}

TEST(Csv, NamesTheRowOfAQuoteLeftOpen) {
  EXPECT_THAT(RefusalOf([] { RowsOf("a\n\"b\nc\n"); }), testing::HasSubstr("Row 2 opens"));
}

TEST(Csv, FormulasStayTextAndNumbersStayNumbers) {
  EXPECT_EQ(CsvLine({"=1+1", "+A1", "-2+3", "@x", " =x", "-1.5e-3", "a;b"}),
            "'=1+1,'+A1,'-2+3,'@x,' =x,-1.5e-3,\"a;b\"\n");
}

RC_GTEST_PROP(Csv, ReadsWhatItWrites, ()) {
  const auto characters = rc::gen::elementOf(std::string("ab ,;\"\n=-'1"));
  std::vector<std::string> cells{"first"};
  for (const std::string& cell :
       *rc::gen::container<std::vector<std::string>>(rc::gen::container<std::string>(characters))) {
    cells.emplace_back(Trimmed(cell));
  }
  RC_ASSERT(RowsOf(CsvLine(cells)) == Rows{cells});
}

}  // namespace
}  // namespace amble
