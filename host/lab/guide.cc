#include "lab/guide.h"

#include <utility>

namespace amble {
namespace {

class LearnerGuide final : public Guide {
 public:
  LearnerGuide(std::unique_ptr<Learner> learner, Repeats repeats)
      : learner_(std::move(learner)), repeats_(repeats) {}

  std::optional<SiteId> Next(const Search& so_far, Rng& rng) override {
    if (so_far.views.empty()) {
      exclusions_ = {};
    } else if (repeats_ == Repeats::kBarred) {
      exclusions_.sites.insert(so_far.views.back().site);
    }
    const auto pick = learner_->Next(so_far, exclusions_, rng);
    return pick ? std::optional(pick->site) : std::nullopt;
  }

  void Learn(const Search& search) override { learner_->Learn(search); }

 private:
  std::unique_ptr<Learner> learner_;
  Repeats repeats_;
  Exclusions exclusions_;
};

}  // namespace

std::unique_ptr<Guide> GuideBy(std::unique_ptr<Learner> learner, Repeats repeats) {
  return std::make_unique<LearnerGuide>(std::move(learner), repeats);
}

}  // namespace amble
