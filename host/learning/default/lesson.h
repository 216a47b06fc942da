#pragma once

#include "learning/default/memory.h"
#include "learning/default/shelves.h"
#include "learning/default/taste.h"
#include "learning/types.h"

namespace amble::default_learner {

// Reads a finished search in the light of the taste that was known before it.
Lesson LessonOf(const Search& search, const Shelves& shelves, const Taste& taste,
                const Leanings& leanings);

}  // namespace amble::default_learner
