#include "app/words/remarks.hpp"

#include "fillscope/base/text.hpp"
#include "fillscope/capture/record.hpp"

namespace fillscope::app {

std::vector<Remark> remarks_of(const State& state) {
    using Tone = Remark::Tone;
    constexpr std::size_t longest = 600;
    const Program* program = state.workspace().as<Program>();
    std::vector<Remark> remarks;
    if (const std::filesystem::path* gone = program != nullptr ? program->deleted_file() : nullptr)
        remarks.push_back({printable(gone->string()) +
                               " has been deleted or moved. The program is recorded again when it is back.",
                           Tone::Failure});
    else if (program != nullptr && !program->failure.empty())
        return {{shortened(program->failure, longest), Tone::Failure}};

    if (state.viewer() != nullptr) {
        const Header& header = state.viewer()->trace().header();
        const std::string doubt = printable(header.note(doubt_note));
        for (const std::string& sentence : recording_sentences(header))
            remarks.push_back({shortened(sentence, longest), sentence == doubt ? Tone::Doubt : Tone::Plain});
        if (header.notes.contains(result_note))
            remarks.push_back({"The call returned " + printable(shortened(header.note(result_note), longest)),
                               Tone::Result});
    }
    if (remarks.empty() && program != nullptr)
        remarks.push_back({"It is recorded again whenever you save it."});
    return remarks;
}

}  // namespace fillscope::app
