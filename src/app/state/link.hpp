// What a link holds. app/links turns it into text and back.
#pragma once

#include "app/state/drafts.hpp"
#include "app/state/recorded.hpp"
#include "app/state/viewpoint.hpp"
#include "fillscope/capture/run/request.hpp"

namespace fillscope::app {

struct LinkedProgram {
    /// Its task, if it has one, is built in. It has no file or origin.
    Draft draft;
    Corrections corrections;
};

/// Of a built-in lesson.
struct LinkedPage {
    std::string title;
    std::size_t page = 0;
};

struct Link {
    /// A built-in fill goes as its setup, and any other trace whole.
    std::variant<Setup, SharedRecorded, LinkedProgram, LinkedPage> what;
    Viewpoint view;
};

struct FollowedLink {
    /// A fill's setup has given way to its recording.
    Link link;
    SharedRecorded rival;
};

}  // namespace fillscope::app
