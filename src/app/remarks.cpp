#include "app/remarks.hpp"

#include "fillscope/base/text.hpp"
#include "fillscope/capture/record.hpp"

namespace fillscope::app {

std::vector<Remark> remarks_of(const State& state) {
    using enum Remark::Tone;
    constexpr std::size_t longest = 600;
    if (state.tab != Tab::Code) return {};
    if (state.program && !state.program->failure.empty())
        return {{shortened(state.program->failure, longest), Failure}};

    std::vector<Remark> remarks;
    if (state.viewer() != nullptr) {
        const Header& header = state.viewer()->trace().header();
        const std::string doubt = printable(header.note(doubt_note));
        for (const std::string& sentence : recording_sentences(header))
            remarks.push_back({shortened(sentence, longest), sentence == doubt ? Doubt : Plain});
        if (header.notes.contains(result_note))
            remarks.push_back(
                {"The call returned " + printable(shortened(header.note(result_note), longest)), Result});
    }
    if (remarks.empty() && state.program) remarks.push_back({"It is recorded again whenever you save it."});
    return remarks;
}

}  // namespace fillscope::app
