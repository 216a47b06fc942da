#include "catalog/xml_feed.h"

#include <algorithm>

#include "base/text.h"
#include "catalog/markup.h"
#include "catalog/unicode.h"
#include "catalog/xml.h"

namespace amble {
namespace {

using OptionalUrl = std::optional<Url>;

OptionalUrl Resolved(const std::string& reference, const OptionalUrl& base) {
  return reference.empty() ? std::nullopt : ParseUrl(reference, base ? &*base : nullptr);
}

OptionalUrl BaseWithin(const XmlElement& element, const OptionalUrl& outer) {
  const OptionalUrl own = Resolved(element.Attribute("base"), outer);
  return own ? own : outer;
}

// Extensions such as Media RSS have titles and links too, which are not the post's.
bool IsCoreField(const XmlElement& field, const XmlElement& parent) {
  const std::string space = field.Namespace();
  return space.empty() || space == parent.Namespace() ||
         IsOneOf(space,
                 "http://www.w3.org/2005/Atom|http://purl.org/dc/elements/1.1/|atom:|dc:|"
                 "http://purl.org/rss/1.0/");
}

// What a channel and an item both have. Of each, the first found is kept.
struct FeedFields {
  std::string title;
  std::string language;
  OptionalUrl link;
  OptionalUrl self;
  OptionalUrl permalink;
  std::optional<Millis> published;
  std::optional<Millis> updated;

  FeedFields(const XmlElement& parent, const OptionalUrl& base) {
    for (const XmlElement& field : parent.Children()) {
      if (IsCoreField(field, parent)) Read(field, base);
    }
    if (!permalink) permalink = ParseUrl(parent.Attribute("about"));
  }

  void Read(const XmlElement& field, const OptionalUrl& base) {
    const std::string name = field.Name();
    if (name == "link") {
      ReadLink(field, BaseWithin(field, base));
    } else if (name == "title" && title.empty()) {
      ReadTitle(field);
    } else if (name == "language") {
      language = field.Text();
    } else if (IsOneOf(name, "guid|id") && field.Attribute("isPermaLink") != "false") {
      permalink = ParseUrl(field.Text());
    } else if (IsOneOf(name, "pubdate|published|issued|date")) {
      published = ParseWebDate(field.Text());
    } else if (IsOneOf(name, "updated|modified")) {
      updated = ParseWebDate(field.Text());
    }
  }

  void ReadLink(const XmlElement& field, const OptionalUrl& base) {
    const std::string href = field.Attribute("href");
    const std::string relation = field.Attribute("rel");
    const std::string type = field.Attribute("type");
    if (relation == "self") self = Resolved(href, base);
    const bool is_page = (relation.empty() || relation == "alternate") &&
                         !IsOneOf(type, "application/rss+xml|application/atom+xml");
    if (is_page && !link) link = Resolved(href.empty() ? field.Text() : href, base);
  }

  void ReadTitle(const XmlElement& field) {
    // RSS does not say whether a title is HTML. In practice it has references and no tags.
    const bool is_html = IsOneOf(field.Attribute("type"), "html|text/html");
    title = CleanText(is_html ? WithoutMarkup(field.Text()) : Unescaped(field.Text()));
  }
};

// Looks at every depth, because an element left open takes in the items that follow it.
void CollectPosts(const XmlElement& parent, const OptionalUrl& base, Feed& feed) {
  for (const XmlElement& element : parent.Children()) {
    if (IsOneOf(element.Name(), "item|entry")) {
      const FeedFields item(element, BaseWithin(element, base));
      if (const OptionalUrl url = item.link ? item.link : item.permalink) {
        feed.Add({*url, item.title, item.published ? item.published : item.updated});
      }
    }
    CollectPosts(element, base, feed);
  }
}

}  // namespace

Feed ReadXmlFeed(std::string_view text, const Url* base) {
  const XmlDocument document(text);
  const XmlElement root = document.Root();
  const std::vector<XmlElement> children = root.Children();
  const auto channel = std::find_if(children.begin(), children.end(), [](const XmlElement& child) {
    return child.Name() == "channel";
  });
  OptionalUrl inner_base = BaseWithin(root, base ? OptionalUrl(*base) : std::nullopt);
  if (channel != children.end()) inner_base = BaseWithin(*channel, inner_base);
  const FeedFields head(channel == children.end() ? root : *channel, inner_base);
  Feed feed{
      .title = head.title,
      .language = PrimaryLanguage(head.language.empty() ? root.Attribute("lang") : head.language),
      .home = head.link,
      .self = head.self};
  CollectPosts(root, inner_base ? inner_base : feed.home, feed);
  return feed;
}

}  // namespace amble
