#include "lab/tag_file.h"

#include <gmock/gmock.h>

#include "base/error.h"

namespace amble {
namespace {

TEST(TagFile, ReadsTablesAsPeopleSaveThem) {
  for (const char* text : {
           "user\tsite\ttag\nann\ta.test\tcats\n",
           "\xEF\xBB\xBFUser;Site;Tag\r\n\r\n ann ; A.test ; Cats\r\n;;\r\n",
           "My tags\n\ndate,Tag,User ID,\"site\"\n2020,\"cats\",ann,a.test",
       }) {
    EXPECT_THAT(ReadTaggings(text),
                testing::ElementsAre(testing::FieldsAre("ann", "a.test", "cats")))
        << text;
  }
}

TEST(TagFile, NamesWhatIsWrong) {
  const auto refusal = [](const char* cause) {
    return testing::ThrowsMessage<Error>(testing::HasSubstr(cause));
  };
  EXPECT_THAT([] { ReadTaggings(""); }, refusal("heading row"));
  EXPECT_THAT([] { ReadTaggings("ann,a.test,cats\n"); }, refusal("heading row"));
  EXPECT_THAT([] { ReadTaggings("user,site,tag\n"); }, refusal("only its heading"));
  EXPECT_THAT([] { ReadTaggings("user,site,tag\na,b,c\nd,e\n"); }, refusal("Row 2"));
  EXPECT_THAT([] { ReadTaggings("user,site,tag\na,b,caf\xE9\n"); }, refusal("Line 2 is not UTF-8"));
}

}  // namespace
}  // namespace amble
